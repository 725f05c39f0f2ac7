import type { VNode } from 'preact';
import type { ObservedTest } from '../../../certify/observation/observed-test';
import { t } from '../../../i18n';
import { formatFullDay, isoDay } from '../../../i18n/format';
import './observed.css';

/** It is drawn in outline, so that no one takes it for the badge of a certificate. */
export function ObservedStatus({ test }: { test: ObservedTest }): VNode {
  return (
    <span class="observed-status" data-observed={test.status}>
      {t(`observed.status.${test.status}`)}
    </span>
  );
}

/** The line under a person's status on the roster. */
export function ObservedNote({ test }: { test: ObservedTest | undefined }): VNode | null {
  if (!test) return null;
  const status = t(`observed.status.${test.status}`);
  return (
    <small data-observed={test.status}>{t('observed.note', { status, date: formatFullDay(test.startedAt) })}</small>
  );
}

/** For a spreadsheet's one cell. */
export function describeObserved(test: ObservedTest | undefined): string {
  return test ? t(`observed.status.${test.status}`) + t('dot') + isoDay(test.startedAt) : '';
}

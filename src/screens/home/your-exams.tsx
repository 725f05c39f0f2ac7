import type { VNode } from 'preact';
import { countSittings } from '../../records/sitting-store';
import { t } from '../../text';
import { Icon } from '../parts/icon';
import { PathButton } from '../parts/path-button';
import { useLoaded } from '../use-loaded';

/** Shown only on a device where an exam has been sat. */
export function YourExams(): VNode | null {
  const count = useLoaded(countSittings, []);
  if (count.status !== 'ready' || count.value === 0) return null;
  return (
    <PathButton path={['exams']} look="place">
      <Icon name="tick" />
      <span>
        <b>{t('place.exams.name')}</b>
        <span class="quiet">{t('place.exams.about')}</span>
      </span>
      <Icon name="next" />
    </PathButton>
  );
}

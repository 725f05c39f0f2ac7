import type { VNode } from 'preact';
import { groupBy } from '../../../formats/group-by';
import { t, tOptional } from '../../../i18n';
import type { Moved } from '../../../storage/school/move-in';
import { MOVED_KINDS } from '../../../storage/school/tablet-records';
import { LongList } from '../../../ui/long-list';
import { nameAndBadge } from '../../exam/shared/name-and-badge';

const STATUSES = ['added', 'known', 'skipped'] as const;
const FIRST_SHOWN = 8;

function labelOf({ kind, who, name }: Moved): string {
  return [t(`moveIn.one.${kind}`), who && nameAndBadge(who), name].filter(Boolean).join(t('dot'));
}

function MovedList({ moved }: { moved: readonly Moved[] }): VNode {
  return (
    <LongList items={moved} first={FIRST_SHOWN} class="moved-list">
      {(each, i) => <li key={i}>{labelOf(each)}</li>}
    </LongList>
  );
}

/** How many records of each kind are new, already at the school or skipped, and why each one is skipped. */
export function MoveReport({ moved, preview }: { moved: readonly Moved[]; preview: boolean }): VNode {
  const headingOf = (status: Moved['status']): string =>
    t(`moveIn.status.${status}`, preview ? { case: 'preview' } : {});
  const byKind = groupBy(moved, ({ kind }) => kind);
  // A game's own words for a bad house are not loaded here.
  const byReason = groupBy(moved, (each) =>
    each.status === 'skipped' ? (tOptional(`refusal.${each.code}`, each.facts) ?? t('refusal.moveRefused')) : '',
  );
  return (
    <>
      <table class="ledger" data-moved>
        <thead>
          <tr>
            <td />
            {STATUSES.map((status) => (
              <th key={status} scope="col">
                {headingOf(status)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {MOVED_KINDS.map((kind) => (
            <tr key={kind} data-kind={kind}>
              <th scope="row">{t(`moveIn.all.${kind}`)}</th>
              {STATUSES.map((status) => (
                <td key={status}>{byKind.get(kind)?.filter((each) => each.status === status).length ?? 0}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {[...byReason].map(
        ([reason, skipped]) =>
          reason && (
            <div key={reason} class="moved-skipped">
              <b>{t('moveIn.skippedBecause', { reason })}</b>
              <MovedList moved={skipped} />
            </div>
          ),
      )}
      {(['added', 'known'] as const).map((status) => {
        const listed = moved.filter((each) => each.status === status);
        return (
          listed.length > 0 && (
            <details key={status} class="moved-details">
              <summary>{t('moveIn.list', { heading: headingOf(status), total: listed.length })}</summary>
              <MovedList moved={listed} />
            </details>
          )
        );
      })}
    </>
  );
}

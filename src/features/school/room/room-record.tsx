import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { readRoomRecord } from '../../../school/room/routes';
import { call } from '../../../storage/school/client';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { usePolled } from '../shell/use-polled';
import { describeGap } from './gap-words';
import './room.css';
import '../words/en/room';

/** It never changes, so it is read again only to recover from a failure. */
const RETRY_MS = 30_000;

/** How a result was sat in a room, with each of its gaps. It is empty for any other result. */
export function RoomRecord({ result }: { result: string }): VNode | null {
  const [record] = usePolled(() => call(readRoomRecord, { params: { result } }), [result], RETRY_MS);
  if (record.status === 'failed') return <p class="notice">{t('room.record.unread')}</p>;
  if (record.status === 'loading' || !record.value) return null;
  const { sitting, gaps, timeLimit, elapsed, endedBy } = record.value;
  return (
    <Section id="room-record" title={t('room.record.title')}>
      <p>{t('room.record.opened', { name: sitting.openedBy, date: formatDate(sitting.openedAt) })}</p>
      {endedBy !== null && endedBy !== 'candidate' && <p>{t(`room.record.endedBy.${endedBy}`)}</p>}
      {gaps.length === 0 ? (
        <p>{t('room.record.noGaps')}</p>
      ) : (
        <div class="notice tall">
          <b>{t('room.record.gaps')}</b>
          <ul>
            {gaps.map((gap, i) => (
              <li key={i} data-gap={gap.kind}>
                {describeGap(gap, { timeLimit, elapsed }).join(' ')}
              </li>
            ))}
          </ul>
        </div>
      )}
      <PathButton path={['school', 'room', sitting.id]}>{t('room.record.sitting')}</PathButton>
    </Section>
  );
}

import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { formatDuration } from '../../../i18n/format';
import { CATCH_UP_MINUTES, SILENCE_MS } from '../../../school/room/gaps';
import type { Room, RoomCandidate, WatchedAttempt } from '../../../school/room/routes';
import { PathButton } from '../../../ui/path-button';
import { OutcomeBadge, signOffOf } from '../../supervisor/results/outcome';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { summariseGaps } from './gap-words';

const WHOLE_ROOM = 500;

export function isConnected({ silence }: WatchedAttempt): boolean {
  return silence !== null && silence <= SILENCE_MS;
}

function Tablet({ attempt, timeLimit }: { attempt: WatchedAttempt | null; timeLimit: number }): VNode {
  if (!attempt) return <span class="quiet">{t('room.tablet.absent')}</span>;
  const { stage, silence, asking, gaps } = attempt;
  const state = silence === null ? 'loading' : isConnected(attempt) ? 'connected' : 'silent';
  const over = stage === 'ended' || stage === 'filed';
  return (
    <>
      {!over && (
        <span class="room-tablet" data-tablet={state}>
          {t(`room.tablet.${state}`, { length: formatDuration(silence ?? 0) })}
        </span>
      )}
      {over && gaps.length === 0 && <span class="quiet">{t('room.tablet.noGaps')}</span>}
      {[...(asking === null ? [] : [t('room.tablet.asking')]), ...summariseGaps(gaps, timeLimit)].map((line) => (
        <small key={line} class="room-warning">
          {line}
        </small>
      ))}
    </>
  );
}

function Progress({ stage, item, paperLength, timeLeft, result }: WatchedAttempt): VNode {
  if (result)
    return (
      <>
        <OutcomeBadge of={result} />
        <small>{signOffOf(result)}</small>
      </>
    );
  if (stage !== 'running') return <>{t(`room.stage.${stage}`)}</>;
  return (
    <>
      {item < paperLength ? t('room.item', { item: item + 1, of: paperLength }) : t('room.secondLooks')}
      <small data-time-left={timeLeft}>
        {timeLeft > 0
          ? t('room.timeLeft', { length: formatDuration(timeLeft) })
          : t('room.catchingUp', { length: formatDuration(Math.max(0, CATCH_UP_MINUTES * 60_000 + timeLeft)) })}
      </small>
    </>
  );
}

interface CandidateTableProps {
  readonly room: Room;
  /** What the supervisor can do for one candidate now. */
  readonly buttons: (candidate: RoomCandidate) => VNode | null;
}

export function CandidateTable({ room: { exam, candidates }, buttons }: CandidateTableProps): VNode {
  return (
    <PagedTable
      name="room"
      page={WHOLE_ROOM}
      headings={[t('supervisor.name'), t('room.column.tablet'), t('supervisor.give.exam'), t('room.column.action')]}
      rows={candidates}
      cells={(candidate) => {
        const { person, name, badge, attempt } = candidate;
        return [
          <>
            <b data-candidate={person} data-stage={attempt?.stage ?? 'absent'}>
              {name}
            </b>
            {badge && <small>{badge}</small>}
          </>,
          <Tablet attempt={attempt} timeLimit={exam.blueprint.minutes * 60_000} />,
          attempt && <Progress {...attempt} />,
          <div key={person} class="buttons">
            {attempt?.result ? (
              <PathButton path={['school', 'result', attempt.result.id]}>{t('room.review')}</PathButton>
            ) : (
              buttons(candidate)
            )}
          </div>,
        ];
      }}
    />
  );
}

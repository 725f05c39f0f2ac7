import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ExamRunner } from '../../certify/attempt/exam-runner';
import { t } from '../../i18n';
import { browserClock } from '../../play/browser-clock';
import { actionsOf } from '../../school/room/tablet-routes';
import type { RoundStore } from '../../storage/rounds/round-store';
import { useSignalValue } from '../../ui/use-signal-value';
import { ExamTable } from '../exam/shared/exam-table';
import { LeaveChoices } from '../exam/shared/leave-dialog';
import type { KeptAttempt } from './kept-attempt';
import type { OpenRoom } from './open-room';
import { holdTablet } from './room-lock';

function runnerFor({ exam, definition, link, sitting: id }: OpenRoom, from: KeptAttempt): ExamRunner {
  const { seed, candidate, draft, elapsed, moves, opened } = from;
  const actions = actionsOf(moves);
  while (actions.length < opened) actions.push([]);
  return new ExamRunner({
    definition,
    // The school makes the result, with its own id and dates.
    attempt: { id, exam, seed, candidate, sitting: 'supervised', startedAt: 0, elapsed, actions },
    draft,
    clock: browserClock,
    elapsed: link.elapsed,
    save: (progress) => link.record(progress.attempt, progress.draft),
    onEnd: (attempt) => link.finish(attempt),
  });
}

function OfflineNote({ link }: Pick<OpenRoom, 'link'>): VNode {
  const trouble = useSignalValue(link.trouble);
  return (
    <div role="status">
      {trouble && (
        <p class="room-offline" data-offline>
          {t('roomExam.offline')}
        </p>
      )}
    </div>
  );
}

export function RoomTable({ room, from, store }: { room: OpenRoom; from: KeptAttempt; store: RoundStore }): VNode {
  const { link, roundUi, sitting } = room;
  const [run] = useState(() => runnerFor(room, from));
  const saving = useSignalValue(link.saving);
  useLayoutEffect(() => {
    const resumeCheckIns = holdTablet(sitting);
    return () => {
      resumeCheckIns();
      run.stop();
    };
  }, [run]);
  const leaveOptions = (stay: () => void): VNode => (
    <LeaveChoices onStay={stay} onAbandon={() => run.end('abandoned')} />
  );
  return (
    <ExamTable {...{ roundUi, run, store, saving, leaveOptions }}>
      <OfflineNote link={link} />
    </ExamTable>
  );
}

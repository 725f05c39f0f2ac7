import type { Mark } from '../../engine/mark';
import { replay } from '../../engine/round';
import type { TakeOverPoint } from '../../engine/take-over';
import { readRound } from '../../formats/round-file';
import { randomId } from '../../storage/browser/random-id';
import type { RoundRecord } from '../../storage/rounds/round-record';
import type { RoundStore } from '../../storage/rounds/round-store';
import { recordProgress, type OpenRound } from '../open-round';

/** Stores a new round that is this one up to the beginning of a mark's step. The old record is left as it is. */
export async function takeOver(
  store: RoundStore,
  { roundUi, record }: OpenRound,
  mark: Mark,
  { action }: TakeOverPoint,
): Promise<RoundRecord> {
  const whole = readRound(record.file, roundUi.procedure);
  const round = { ...whole, actions: whole.actions.slice(0, action) };
  const state = replay(roundUi.procedure.game, round);
  const begun: RoundRecord = {
    ...record,
    id: randomId(),
    number: (await store.countFinished(record.learner)) + 1,
    startedAt: Date.now(),
    takenOver: { round: record.id, number: record.takenOver?.number ?? record.number, action, slip: mark },
  };
  const taken = recordProgress(begun, roundUi.procedure.game, { round, state, elapsed: state.clock, draft: null });
  await store.save(taken);
  return taken;
}

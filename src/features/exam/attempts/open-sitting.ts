import type { AttemptRecord } from '../../../certify/attempt/attempt-record';
import { makeResult } from '../../../certify/attempt/result';
import { InputError } from '../../../engine/input-error';
import { localDay } from '../../../formats/day';
import type { GameUi } from '../../../game-api/game-ui';
import { takeUnsaved } from '../../../storage/attempts/attempt-saver';
import { claimAttempt, listAttempts, saveAttempt } from '../../../storage/attempts/attempt-store';
import { randomId } from '../../../storage/browser/random-id';
import { wasAwayTooLong } from './attempt';
import { loadExam, type LoadedExam } from './load-exam';

export interface OpenSitting extends LoadedExam {
  readonly record: AttemptRecord;
}

/** Claims an attempt for this tab. If the candidate was away for too long, it is first ended as abandoned. */
export async function openSitting(games: readonly GameUi[], id: string): Promise<OpenSitting> {
  const claimed = await claimAttempt(id, randomId(), takeUnsaved(id));
  if (!claimed) throw new InputError('notOnDevice');
  const loaded = await loadExam(games, claimed.attempt.exam);
  if (!wasAwayTooLong(claimed, Date.now())) return { ...loaded, record: claimed };
  const record = {
    ...claimed,
    result: makeResult(claimed.attempt, 'abandoned', claimed.seenAt, loaded.definition, localDay(claimed.seenAt)),
  };
  await saveAttempt(record);
  return { ...loaded, record };
}

/** The attempts on this device, newest first. Any that were left for too long are first ended as abandoned. */
export async function listSittingsClosingStale(games: readonly GameUi[]): Promise<AttemptRecord[]> {
  const records = (await listAttempts()).filter(({ begun }) => begun);
  // One that cannot be opened stays as it is, and does not hide the others.
  const close = async (each: AttemptRecord): Promise<AttemptRecord> =>
    (await openSitting(games, each.id).catch(() => null))?.record ?? each;
  return Promise.all(records.map(async (each) => (wasAwayTooLong(each, Date.now()) ? close(each) : each)));
}

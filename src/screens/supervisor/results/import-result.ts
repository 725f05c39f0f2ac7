import { gameOfResult, verifyResult, type Result } from '../../../certify/result';
import { Refusal } from '../../../engine/refusal';
import { GAMES } from '../../../games/list';
import { certifyStore, type Filing } from '../../../records/certify-store';
import { MAX_BYTES, parseJson } from '../../../records/json';
import { t } from '../../../text';
import { bytesOf } from '../files';
import { explain } from '../use-task';
import { outcomeOf } from './outcome';

export interface Imported {
  readonly file: string;
  readonly outcome: Filing | 'refused';
  readonly line: string;
  /** Left out when the file was refused. */
  readonly result?: Pick<Result, 'fingerprint' | 'candidate' | 'exam'>;
}

/** Replays a result file and files it. A file that is refused is told of, and does not stop the others. */
export async function importResult(file: File): Promise<Imported> {
  try {
    const json = parseJson(await bytesOf(file, MAX_BYTES));
    const game = gameOfResult(json);
    const entry = GAMES.find(({ id }) => id === game);
    if (!entry) throw new Refusal('unknownSubject', { game });
    const { result, today } = verifyResult(json, await entry.loadExam());
    // The fingerprint is of the file as it came, so that is what is kept.
    const outcome = await certifyStore.file(json as Result, 'file');
    const score = result.score + t('dot') + outcomeOf(result);
    const line = t(`supervisor.results.${outcome}`, { name: result.candidate.name, score });
    const caveat = today ? ` ${t('supervisor.result.rejudged', { score: today.score })}` : '';
    const { fingerprint, candidate, exam } = result;
    return { file: file.name, outcome, line: line + caveat, result: { fingerprint, candidate, exam } };
  } catch (error) {
    return { file: file.name, outcome: 'refused', line: t('supervisor.results.refused', { reason: explain(error) }) };
  }
}

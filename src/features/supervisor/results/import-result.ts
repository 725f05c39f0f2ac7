import { gameOfResult, isCheckable, verifyResult, type Result } from '../../../certify/attempt/result';
import { isOwnExam, type FilingOutcome } from '../../../certify/records/records';
import { InputError } from '../../../engine/input-error';
import { MAX_JSON_BYTES } from '../../../formats/json';
import { parseJsonFile } from '../../../formats/json-file';
import { t } from '../../../i18n';
import { readBytes } from '../shared/files';
import type { SupervisorData } from '../shared/supervisor-data';
import { explainTaskError } from '../shared/use-task';
import { outcomeOf } from './outcome';

export interface Imported {
  readonly file: string;
  readonly outcome: FilingOutcome | 'refused';
  readonly line: string;
  /** Left out when the file was refused. */
  readonly result?: Pick<Result, 'fingerprint' | 'candidate' | 'sitting' | 'exam'>;
}

/** Verifies a result file and files it. A refused file is reported, not thrown, so it does not stop the others. */
export async function importResult(file: File, data: SupervisorData): Promise<Imported> {
  try {
    const json = parseJsonFile(await readBytes(file, MAX_JSON_BYTES));
    const game = gameOfResult(json);
    const gameUi = data.games.find(({ id }) => id === game);
    if (!gameUi) throw new InputError('unknownSubject', { game });
    const verified = verifyResult(json, await gameUi.loadDefinition());
    const { result, today } = verified;
    const flags = { held: !isOwnExam(data.exams, result.exam), unchecked: !isCheckable(verified) };
    // The fingerprint covers the file as it arrived, so the original JSON is stored.
    const outcome = await data.records.file(json as Result, { arrived: 'file', ...flags });
    const score = result.score + t('dot') + outcomeOf(result);
    const line = t(`supervisor.results.${outcome}`, { name: result.candidate.name, score });
    const fresh = outcome !== 'already-here';
    const caveats = [
      today && t('supervisor.result.rejudged', { score: today.score }),
      fresh && flags.unchecked && result.passed && t('supervisor.results.unchecked'),
      fresh && flags.held && t('supervisor.results.held'),
    ].filter(Boolean);
    const { fingerprint, candidate, sitting, exam } = result;
    return {
      file: file.name,
      outcome,
      line: [line, ...caveats].join(' '),
      result: { fingerprint, candidate, sitting, exam },
    };
  } catch (error) {
    return {
      file: file.name,
      outcome: 'refused',
      line: t('supervisor.results.refused', { reason: explainTaskError(error) }),
    };
  }
}

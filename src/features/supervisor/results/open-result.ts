import { gameOfResult, gradeOf, readResult, verifyResult, type Result } from '../../../certify/attempt/result';
import type { Grade, GradedPart } from '../../../certify/grading/grade-exam';
import type { MarkRef } from '../../../certify/grading/item-outcome';
import type { FiledResult } from '../../../certify/records/filed-result';
import type { Review } from '../../../certify/records/supervisor-review';
import { InputError } from '../../../engine/input-error';
import type { Mark } from '../../../engine/mark';
import { t, tDynamic } from '../../../i18n';
import { loadGame, type ExaminedGame, type SupervisorData } from '../shared/supervisor-data';

export interface OpenResult {
  readonly filedResult: FiledResult;
  readonly game: ExaminedGame;
  readonly result: Result;
  readonly today: Grade | null;
  /** Why the stored result failed verification, or null if it passed. */
  readonly verificationError: InputError | null;
}

/** A result is replayed each time it is opened, since a backup may have brought it in unchecked. */
export async function openResult({ games, records }: SupervisorData, id: string): Promise<OpenResult> {
  const filedResult = await records.filedResult(id);
  const game = await loadGame(games, gameOfResult(filedResult.result));
  try {
    return { filedResult, game, ...verifyResult(filedResult.result, game.definition), verificationError: null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      filedResult,
      game,
      result: readResult(filedResult.result, game.definition),
      today: null,
      verificationError: error,
    };
  }
}

export interface ReviewedMark {
  readonly ref: MarkRef;
  readonly mark: Mark;
  readonly waiver: Review['waivers'][number] | undefined;
}

export interface ReviewedPart extends GradedPart {
  readonly name: string;
  /** How many of its items were not finished. */
  readonly unfinished: number;
  readonly marks: readonly ReviewedMark[];
}

/** The parts of a result, named, scored after waivers, and with every mark that they were given. */
export function partsOf(result: Result, { waivers }: Review, words: string): ReviewedPart[] {
  const { parts } = gradeOf(result, waivers);
  return parts.map((part) => {
    const name = tDynamic(`${words}.exam.kind.${part.kind}`);
    const alike = parts.filter(({ kind }) => kind === part.kind);
    const marks = part.items.flatMap((item) =>
      (result.outcomes[item]?.marks ?? []).map((mark, at) => ({
        ref: { item, mark: at },
        mark,
        waiver: waivers.find((each) => each.item === item && each.mark === at),
      })),
    );
    const numbered = t('supervisor.result.numbered', { name, number: alike.indexOf(part) + 1 });
    const unfinished = part.items.filter((item) => !result.outcomes[item]?.complete).length;
    return { ...part, name: alike.length > 1 ? numbered : name, unfinished, marks };
  });
}

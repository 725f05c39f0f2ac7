import type { GameDefinition } from '../../engine/game-definition';
import { localDay } from '../../formats/day';
import { makeResult, type Result } from './result';
import { judgeBookmark, type Bookmark } from './scorm-bookmark';

/** What the result page shows. Unlike a `Result`, it does not need every action, which a SCORM bookmark may lack. */
export type FinishedAttempt = Pick<Result, 'exam' | 'candidate' | 'sitting' | 'ending' | 'elapsed' | 'outcomes'>;

export interface BookmarkResult {
  readonly attempt: FinishedAttempt;
  /** Null when the bookmark dropped actions to save space. A result file could not then be verified. */
  readonly result: Result | null;
}

/** The result of the attempt in a bookmark, or null while it is under way. */
export function resultOfBookmark(bookmark: Bookmark, definition: GameDefinition): BookmarkResult | null {
  const { attempt, remnants, end } = bookmark;
  if (!end) return null;
  if (Object.keys(remnants).length > 0)
    return {
      attempt: { ...attempt, ending: end.ending, outcomes: judgeBookmark(bookmark, definition).outcomes },
      result: null,
    };
  const result = makeResult(attempt, end.ending, end.at, definition, localDay(end.at));
  return { attempt: result, result };
}

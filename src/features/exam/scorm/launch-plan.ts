import { resultOfBookmark, type BookmarkResult } from '../../../certify/attempt/bookmark-result';
import { gradeOf, type Result } from '../../../certify/attempt/result';
import {
  bookmarkProblemOf,
  readBookmark,
  type Bookmark,
  type BookmarkProblem,
} from '../../../certify/attempt/scorm-bookmark';
import type { LoadedExam } from '../attempts/load-exam';
import type { LmsConnection } from './lms-connection';

/** Why a sitting does not count. */
type UncountedReason = 'preview' | 'review' | 'passed';

/** What a launch will do, given what the LMS and this device have stored. */
export type LaunchPlan =
  | {
      readonly kind: 'new';
      /** Why the LMS's bookmark, if it has one, cannot be resumed. */
      readonly misfit: BookmarkProblem | null;
      /**
       * A pass that is stored on this device but not in the LMS. The LMS lost it or was reset, and we cannot tell
       * which.
       */
      readonly unreportedPass: Result | null;
    }
  | { readonly kind: 'resume'; readonly bookmark: Bookmark }
  | { readonly kind: 'review'; readonly ended: BookmarkResult }
  | { readonly kind: 'uncounted'; readonly why: UncountedReason };

/** `name` is the exam's name when the bookmark was written. */
function tryBookmark(
  text: string,
  { exam, definition }: LoadedExam,
  lms: LmsConnection,
  name = exam.name,
): Bookmark | null {
  try {
    const bookmark = readBookmark(text, { ...exam, name }, lms.candidate, definition);
    return { ...bookmark, attempt: { ...bookmark.attempt, exam } };
  } catch {
    return null;
  }
}

/**
 * The device's spare copy is used only to continue the attempt that the LMS has. So it cannot undo a reset or a new
 * attempt.
 */
function furthestAlong(stored: Bookmark, spare: Bookmark | null): Bookmark {
  if (spare?.attempt.id !== stored.attempt.id || stored.end) return stored;
  return spare.end || spare.attempt.elapsed > stored.attempt.elapsed ? spare : stored;
}

export function planLaunch(loaded: LoadedExam, lms: LmsConnection, spareText: string, formerName?: string): LaunchPlan {
  if (lms.mode === 'preview') return { kind: 'uncounted', why: 'preview' };
  const { exam, definition } = loaded;
  const { status, score, bookmark: text } = lms.recorded;
  const stored = tryBookmark(text, loaded, lms, formerName);
  const spare = tryBookmark(spareText, loaded, lms);
  const bookmark = stored && furthestAlong(stored, spare);
  const ended = bookmark && resultOfBookmark(bookmark, definition);

  const passRecorded = status === 'passed' || (status === 'completed' && (score ?? 0) >= exam.blueprint.passMark);
  if (passRecorded && !(ended && gradeOf(ended.attempt).passed)) return { kind: 'uncounted', why: 'passed' };
  if (lms.mode === 'review') {
    if (!ended) return { kind: 'uncounted', why: 'review' };
    // An interrupted resend leaves the status `completed`, and Moodle then opens the attempt only for review.
    if (status !== 'completed') return { kind: 'review', ended };
  }
  if (bookmark) return { kind: 'resume', bookmark };
  const unreportedPass = spare && resultOfBookmark(spare, definition)?.result;
  return {
    kind: 'new',
    misfit: text ? bookmarkProblemOf(text, exam) : null,
    unreportedPass: unreportedPass?.passed ? unreportedPass : null,
  };
}

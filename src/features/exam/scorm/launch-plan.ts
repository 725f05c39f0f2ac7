import { misfitOf, readBookmark, type Bookmark, type Misfit } from '../../../certify/bookmark';
import { gradeOf, type Result } from '../../../certify/result';
import type { LoadedExam } from '../load';
import { conclusionOf, type Conclusion } from './bookmark-result';
import type { Lms } from './lms';

/** Why a sitting does not count. */
export type Uncounted = 'preview' | 'review' | 'passed';

/** What a launch does with all that the system and this device hold. */
export type Opening =
  | {
      readonly kind: 'new';
      /** Why the system's bookmark, if it has one, cannot be taken up. */
      readonly misfit: Misfit | null;
      /** A pass on this device of which the system knows nothing. It was lost there, or reset: nothing tells which. */
      readonly stray: Result | null;
    }
  | { readonly kind: 'resume'; readonly bookmark: Bookmark }
  | { readonly kind: 'review'; readonly conclusion: Conclusion }
  | { readonly kind: 'uncounted'; readonly why: Uncounted };

/** `name` is the exam's name when the bookmark was written. */
function tryBookmark(text: string, { exam, definition }: LoadedExam, lms: Lms, name = exam.name): Bookmark | null {
  try {
    const bookmark = readBookmark(text, { ...exam, name }, lms.candidate, definition);
    return { ...bookmark, attempt: { ...bookmark.attempt, exam } };
  } catch {
    return null;
  }
}

/** The spare only ever carries on the attempt that the system holds, so it cannot undo a reset or a new attempt. */
function further(held: Bookmark, spare: Bookmark | null): Bookmark {
  if (spare?.attempt.id !== held.attempt.id || held.end) return held;
  return spare.end || spare.attempt.elapsed > held.attempt.elapsed ? spare : held;
}

export function openingOf(loaded: LoadedExam, lms: Lms, spareText: string, formerName?: string): Opening {
  if (lms.mode === 'preview') return { kind: 'uncounted', why: 'preview' };
  const { exam, definition } = loaded;
  const { status, score, bookmark: text } = lms.recorded;
  const held = tryBookmark(text, loaded, lms, formerName);
  const spare = tryBookmark(spareText, loaded, lms);
  const bookmark = held && further(held, spare);
  const conclusion = bookmark && conclusionOf(bookmark, definition);

  const passRecorded = status === 'passed' || (status === 'completed' && (score ?? 0) >= exam.blueprint.passMark);
  if (passRecorded && !(conclusion && gradeOf(conclusion.verdict).passed)) return { kind: 'uncounted', why: 'passed' };
  if (lms.mode === 'review') {
    if (!conclusion) return { kind: 'uncounted', why: 'review' };
    // `completed` is left by a sending that was cut short, and Moodle then opens the attempt only for review.
    if (status !== 'completed') return { kind: 'review', conclusion };
  }
  if (bookmark) return { kind: 'resume', bookmark };
  const stray = spare && conclusionOf(spare, definition)?.result;
  return { kind: 'new', misfit: text ? misfitOf(text, exam) : null, stray: stray?.passed ? stray : null };
}

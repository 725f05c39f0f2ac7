import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isAtSchool } from '../../storage/browser/at-school';
import { randomId } from '../../storage/browser/random-id';
import { coachingOf, type EvidenceSource } from '../../study/evidence';
import { triesIn } from '../../study/tries';
import { missesSoFar } from '../../study/unfinished';
import { triesOf, type DealtItem } from './exercise';
import type { Study } from './study';

/**
 * Returns a function that records an item when it is over. Until then, each slip is recorded at once with the source
 * `unfinished`, so that the skill is reviewed even if the learner leaves. An item with help counts as coached.
 */
export function useRecorder(
  study: Study,
  dealt: DealtItem,
  coached: boolean,
  unfinished: EvidenceSource,
): (source: EvidenceSource) => void {
  const { session } = dealt;
  const attempt = useMemo(() => ({ id: randomId(), marks: 0, over: false }), [session]);
  useLayoutEffect(() => {
    const recordMisses = (): void => {
      if (attempt.over || session.state.marks.length === attempt.marks) return;
      attempt.marks = session.state.marks.length;
      const tries = triesIn(session.game, study.learning.course, session.round);
      study.record({
        ...missesSoFar(attempt.id, attempt.marks, tries),
        source: unfinished,
        ...coachingOf(coached, session.help),
      });
    };
    // It waits for the other listeners, as the same move may end the item.
    return session.listen(() => queueMicrotask(recordMisses));
  }, [session]);
  return (source) => {
    attempt.over = true;
    study.record({ id: attempt.id, source, ...coachingOf(coached, session.help), uses: triesOf(study, dealt) });
    // If this code cannot be loaded, the school still gets the outcome, but cannot judge it.
    if (isAtSchool())
      import('./send-exercise')
        .then((code) => code.sendExercise(attempt.id, study, dealt, source))
        .catch(() => undefined);
  };
}

import { useLayoutEffect, useMemo } from 'preact/hooks';
import { freshId } from '../../storage/fresh-id';
import type { Source } from '../../study/evidence';
import { triesIn } from '../../study/tries';
import { missesSoFar } from '../../study/unfinished';
import { triesOf, type Dealt } from './exercise';
import type { Study } from './study';

/**
 * Gives the way to record an item once it is over. Until then each slip is recorded as it is made, as `unfinished`, so
 * that it comes back even if the learner leaves.
 */
export function useRecord(study: Study, dealt: Dealt, coached: boolean, unfinished: Source): (source: Source) => void {
  const { session } = dealt;
  const work = useMemo(() => ({ id: freshId(), marks: 0, over: false }), [session]);
  useLayoutEffect(() => {
    const recordMisses = (): void => {
      if (work.over || session.state.marks.length === work.marks) return;
      work.marks = session.state.marks.length;
      const tries = triesIn(session.game, study.learning.course, session.round);
      study.record({ ...missesSoFar(work.id, work.marks, tries), source: unfinished, coached });
    };
    // It waits for the other listeners, as the same move may end the item.
    return session.listen(() => queueMicrotask(recordMisses));
  }, [session]);
  return (source) => {
    work.over = true;
    study.record({ id: work.id, source, coached, uses: triesOf(study, dealt) });
  };
}

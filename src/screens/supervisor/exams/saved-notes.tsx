import type { VNode } from 'preact';
import { regraded } from '../../../certify/coverage';
import { checkSittable, purposeOf, readExam, writeExam, type Exam } from '../../../certify/exam';
import { certifyStore } from '../../../records/certify-store';
import { useLoaded } from '../../use-loaded';
import { loadGame, type Desk } from '../desk';
import type { Task } from '../use-task';
import { MeanNote, ShortfallNote } from './exam-notes';

/** What a supervisor should know of a saved exam before giving it. */
export function SavedNotes({ desk, exam, run }: { desk: Desk; exam: Exam; run: Task['run'] }): VNode | null {
  const loaded = useLoaded(async () => {
    const game = await loadGame(exam.game);
    return { game, exam: readExam(exam, game.subject) };
  }, [exam]);
  if (loaded.status !== 'ready') return null;
  const { game, exam: saved } = loaded.value;
  const regrade = (): void =>
    run(async () => {
      const { id, name, house } = saved;
      const blueprint = regraded(saved, game.subject);
      const changed = writeExam({ id, name, house, blueprint, game: saved.game, purpose: purposeOf(saved) });
      checkSittable(changed, game.subject);
      await certifyStore.saveExam(changed);
      desk.reload();
    });
  return (
    <>
      {saved.blueprint.grading === undefined && <MeanNote onRegrade={regrade} />}
      <ShortfallNote exam={saved} game={game} />
    </>
  );
}

import type { VNode } from 'preact';
import { checkSittable, purposeOf, readExam, writeExam, type Exam } from '../../../certify/exam/exam';
import { shortfallOf, withCompetenceGrading } from '../../../certify/grading/coverage';
import { t } from '../../../i18n';
import { ActionButton } from '../../../ui/controls';
import { useLoaded } from '../../../ui/use-loaded';
import { loadGame, mayChange, type ExaminedGame, type SupervisorData } from '../shared/supervisor-data';
import type { Task } from '../shared/use-task';
import { shortfallLines } from './describe-exam';

interface ExamNotesProps {
  readonly exam: Pick<Exam, 'blueprint' | 'house' | 'purpose'>;
  readonly game: ExaminedGame;
  /** It has been sat, so it is too late to advise on it. */
  readonly sat?: boolean;
}

/** Warns of a certifying exam that covers less than the built-in one. */
export function ShortfallNote({ exam, game, sat }: ExamNotesProps): VNode | null {
  const shortfall = purposeOf(exam) === 'certifying' && shortfallOf(exam, game.definition);
  if (!shortfall) return null;
  return (
    <div class="notice tall" role="status" data-shortfall>
      <details>
        <summary>{t('supervisor.exam.less', { case: shortfall.of })}</summary>
        <ul>
          {shortfallLines(shortfall, game).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        {!sat && <p>{t('supervisor.exam.lessPrinted')}</p>}
      </details>
    </div>
  );
}

/** Offers to grade by competence an exam that is still graded by its mean score. */
export function RegradeOffer({ onRegrade }: { onRegrade: () => void }): VNode {
  return (
    <div class="notice tall" data-old-rule>
      <p>{t('supervisor.exam.oldRule')}</p>
      <ActionButton id="regrade" onClick={onRegrade}>
        {t('supervisor.exam.regrade')}
      </ActionButton>
    </div>
  );
}

interface SavedExam {
  readonly game: ExaminedGame;
  readonly exam: Exam;
}

/**
 * The saved exams with their games, by id, or null while they load. A page waits for them, because notes that came late
 * would move its buttons just as someone taps one. An exam that cannot be read is left out, so that it can still be
 * deleted.
 */
export function useSavedExams({ games, exams }: SupervisorData): ReadonlyMap<string, SavedExam> | null {
  const loaded = useLoaded(async () => {
    const reads = await Promise.allSettled(
      exams.map(async ({ id, exam }) => {
        const game = await loadGame(games, exam.game);
        return [id, { game, exam: readExam(exam, game.definition) }] as const;
      }),
    );
    return new Map(reads.flatMap((read) => (read.status === 'fulfilled' ? [read.value] : [])));
  }, [exams]);
  return loaded.status === 'loading' ? null : loaded.status === 'ready' ? loaded.value : new Map();
}

interface SavedExamNotesProps {
  readonly data: SupervisorData;
  readonly of: SavedExam | undefined;
  readonly run: Task['run'];
}

/** What a supervisor should know of a saved exam before giving it. */
export function SavedExamNotes({ data, of, run }: SavedExamNotesProps): VNode | null {
  if (!of) return null;
  const { game, exam: saved } = of;
  const regrade = (): void =>
    run(async () => {
      const { id, name, house } = saved;
      const blueprint = withCompetenceGrading(saved, game.definition);
      const changed = writeExam({ id, name, house, blueprint, game: saved.game, purpose: purposeOf(saved) });
      checkSittable(changed, game.definition);
      await data.records.saveExam(changed, data.exams.find((each) => each.id === id)?.exam);
    });
  return (
    <>
      {saved.blueprint.grading === undefined && mayChange(data) && <RegradeOffer onRegrade={regrade} />}
      <ShortfallNote exam={saved} game={game} />
    </>
  );
}

import type { VNode } from 'preact';
import { InputError } from '../../engine/input-error';
import type { Day } from '../../formats/day';
import { groupBy } from '../../formats/group-by';
import { t } from '../../i18n';
import { isTaskDone } from '../../school/homework/progress';
import { isAtSchool } from '../../storage/browser/at-school';
import { briefing } from '../../storage/school/sync';
import { ErrorPage, Loading } from '../../ui/error-page';
import { Icon } from '../../ui/icon';
import { PathButton } from '../../ui/path-button';
import { useSignalValue } from '../../ui/use-signal-value';
import { byWeek } from './by-week';
import { SchoolPage } from './school-page';
import { stepsOf, type Piece, type Standing, type Step } from './standing';
import { SyncLine } from './sync-line';
import { formatDue, planDayName, taskCount, taskTerms, taskTitle } from './task-words';
import { useStanding } from './use-standing';
import './homework.css';

function isDone({ progress }: Piece): boolean {
  return progress.state === 'done';
}

function TaskButton({ standing, step, next }: { standing: Standing; step: Step; next: boolean }): VNode {
  const { assignment, task, taskProgress } = step;
  const done = isTaskDone(taskProgress);
  const about = [
    ...(task.kind === 'lesson' ? [t('homework.lesson')] : taskTerms(task)),
    done ? t('homework.state.done') : taskCount(task, taskProgress),
    taskProgress.score !== null &&
      t(task.kind === 'rounds' ? 'homework.score' : 'homework.right', { score: taskProgress.score }),
  ];
  return (
    <button
      type="button"
      class={`homework-task${next ? ' next' : ''}`}
      data-done={done}
      onClick={() => standing.open(step)}
    >
      <Icon name={done ? 'tick' : 'next'} />
      <span>
        <b>{taskTitle(standing.courses.get(assignment.game), task)}</b>
        <small>{about.filter(Boolean).join(t('dot'))}</small>
      </span>
    </button>
  );
}

/** Everything that is due on one day. */
function DayCard({ standing, day, pieces }: { standing: Standing; day: Day; pieces: readonly Piece[] }): VNode {
  const { next } = standing;
  const state = pieces.every(isDone) ? 'done' : pieces.some((piece) => piece.progress.late && !isDone(piece)) && 'late';
  const planDays = pieces.flatMap(({ assignment: { plan } }) => (plan ? planDayName(plan.day) : []));
  return (
    <section class="homework-piece">
      <h2>
        {[t('homework.due', { day: formatDue(day) }), ...planDays].join(t('dot'))}
        {state && <span class={`badge homework-${state}`}>{t(`homework.state.${state}`)}</span>}
      </h2>
      {pieces.map(
        ({ assignment: { id, note } }) =>
          note && (
            <p key={id} class="homework-note">
              {note}
            </p>
          ),
      )}
      <div class="homework-tasks">
        {pieces.flatMap(stepsOf).map((step, index) => (
          <TaskButton key={index} standing={standing} step={step} next={step.task === next?.task} />
        ))}
      </div>
    </section>
  );
}

function HomeworkList({ standing }: { standing: Standing }): VNode {
  const { single, plans } = byWeek(standing.pieces, ({ assignment }) => assignment.plan);
  const cards = (pieces: readonly Piece[]): VNode[] =>
    [...groupBy(pieces, ({ assignment }) => assignment.due)].map(([day, due]) => (
      <DayCard key={day} standing={standing} day={day} pieces={due} />
    ));
  const { toDo } = standing;
  const finished = single.filter(isDone);
  return (
    <>
      {!standing.next && <p>{t(standing.pieces.length > 0 ? 'homework.ended.noMore' : 'homework.none')}</p>}
      {cards(toDo)}
      {plans.flatMap(({ id, weeks }) =>
        weeks.map(({ week, days }) => (
          <details
            key={`${id} ${week}`}
            class="homework-fold"
            open={toDo.length === 0 && days === weeks.find((each) => !each.days.every(isDone))?.days}
          >
            <summary>
              {t('homework.week', { week })}
              <span class="quiet">
                {t('homework.daysDone', { have: days.filter(isDone).length, need: days.length })}
              </span>
            </summary>
            {cards(days)}
          </details>
        )),
      )}
      {finished.length > 0 && (
        <details class="homework-fold" open={standing.pieces.length === finished.length}>
          <summary>{t('homework.finished', { number: finished.length })}</summary>
          {cards(finished.toReversed())}
        </details>
      )}
    </>
  );
}

function HomeworkPage({ standing }: { standing: Standing | null }): VNode {
  const joined = useSignalValue(briefing) !== null;
  return (
    <SchoolPage tab="homework">
      {standing ? <HomeworkList standing={standing} /> : <p>{t(joined ? 'homework.none' : 'homework.notJoined')}</p>}
      <div class="buttons">
        {joined ? (
          <SyncLine />
        ) : (
          <PathButton path={['join']} look="button primary">
            {t('homework.join')}
          </PathButton>
        )}
      </div>
    </SchoolPage>
  );
}

/** All of the learner's homework. */
export function HomeworkScreen(): VNode {
  const standing = useStanding();
  if (!isAtSchool()) return <ErrorPage error={new InputError('noScreen')} />;
  if (standing.status === 'loading') return <Loading />;
  if (standing.status === 'failed') return <ErrorPage error={standing.error} />;
  return <HomeworkPage standing={standing.value} />;
}

import { t } from '../../i18n';
import type { Ending } from '../../play/scorecard/ending';
import { isAhead } from '../../school/homework/assignment';
import { isTaskDone } from '../../school/homework/progress';
import type { Evidence } from '../../study/evidence';
import { Icon } from '../../ui/icon';
import { PathButton } from '../../ui/path-button';
import { Standing, stepsOf, type Step } from './standing';
import { taskLine } from './task-words';
import './homework.css';

/** Work that has just ended. */
export type Ended = { readonly game: string } & (
  { readonly lesson: string } | { readonly drill: string; readonly items: number } | { readonly round: string }
);

function evidenceOf(ended: Ended, all: readonly Evidence[]): Evidence[] {
  const whole = all.filter(({ game, partOf }) => game === ended.game && partOf === undefined);
  if ('lesson' in ended)
    return whole.filter(({ source }) => source.kind === 'lesson' && source.lesson === ended.lesson);
  if ('round' in ended) return whole.filter(({ source }) => source.kind === 'round' && source.round === ended.round);
  return whole.filter(({ source }) => source.kind === 'drill' && source.drill === ended.drill).slice(-ended.items);
}

function verdictOn(step: Step, counted: boolean): string {
  const { taskProgress, progress } = step;
  if (!counted) return t('homework.ended.missed');
  if (progress.state === 'done') return t('homework.ended.done');
  if (!isTaskDone(taskProgress)) return t('homework.ended.soFar', { have: taskProgress.have, need: taskProgress.need });
  return t('homework.ended.part', { have: progress.tasks.filter(isTaskDone).length, need: progress.tasks.length });
}

/** Null if the work was not for any homework. */
export async function endingOf(ended: Ended): Promise<Ending | null> {
  const standing = await Standing.load();
  if (!standing) return null;
  const before = standing.without(evidenceOf(ended, standing.evidence)).pieces.flatMap(stepsOf);
  const steps = standing.pieces.flatMap(stepsOf);
  const index = steps.findIndex(({ taskProgress }, at) => taskProgress.tries !== before[at]?.taskProgress.tries);
  const step = steps[index];
  if (!step) return null;
  const counted = step.taskProgress.have !== before[index]?.taskProgress.have;
  const next = stepsOf(step).find(({ taskProgress }) => !isTaskDone(taskProgress)) ?? standing.next;
  // The next day of a plan is offered at home, where the learner can also choose to stop.
  const onward = next && (next.assignment === step.assignment || !isAhead(next.assignment, standing.now)) && next;
  const ahead = onward
    ? t('homework.ended.next', { title: taskLine(standing.courses.get(onward.assignment.game), onward.task) })
    : t(next ? 'homework.ended.noMoreToday' : 'homework.ended.noMore');
  return {
    notice: (
      <div class="homework-ended" role="status" data-homework-ended={counted ? step.progress.state : 'missed'}>
        {counted && <Icon name="tick" />}
        <p>
          <b>{next ? verdictOn(step, counted) : ahead}</b> {next && !(counted && next.task === step.task) && ahead}
        </p>
      </div>
    ),
    goesHome: !onward,
    button: onward ? (
      <button type="button" class="button primary" data-next-homework onClick={() => standing.open(onward)}>
        {t('homework.ended.goOn')}
      </button>
    ) : (
      <PathButton path={[]} look="button primary">
        {t('goHome')}
      </PathButton>
    ),
  };
}

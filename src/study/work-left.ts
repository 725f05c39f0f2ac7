import type { Timing } from '../engine/timing';
import type { Evidence } from './evidence';
import { knowledgeOf, type Knowledge, type Practice } from './knowledge';
import { nextLesson } from './lessons';
import { likeTheAudition, READY, readinessOf, scoresIn, type ReadinessCheck, type Syllabus } from './readiness';

/** A piece of work that is done in one go. `id` names the lesson or the drill. */
export interface Task {
  readonly kind: 'review' | 'lesson' | 'skills' | 'round' | 'pace' | 'mock' | 'reread';
  readonly id?: string;
  readonly minutes: number;
}

export type Durations = Pick<Timing, 'roundMinutes' | 'mockMinutes'>;

export const LESSON_MINUTES = 5;
const SKILL_ITEMS_A_MINUTE = 2;
const SKILLS_TASK_MINUTES = 5;
/** Some rounds score too low, and the run then starts again. */
const ROUNDS_ALLOWANCE = 1.5;
const SITTINGS_FOR_PACE = 3;
/** While a learner is working on a drill's pace, an item takes this many times its aim. */
const SLOWNESS = 1.5;

export function minutesOf(tasks: readonly Task[]): number {
  return tasks.reduce((sum, { minutes }) => sum + minutes, 0);
}

function repeated(times: number, task: Task): Task[] {
  return Array.from({ length: times }, () => task);
}

/** The lesson that has been begun comes first, as it does on the home screen. */
function lessonTasks({ lacking }: ReadinessCheck, evidence: readonly Evidence[]): Task[] {
  const next = nextLesson(lacking, evidence);
  return lacking
    .toSorted((a, b) => Number(b === next) - Number(a === next))
    .map((id) => ({ kind: 'lesson', id, minutes: LESSON_MINUTES }));
}

/** The check does not need every skill, so only those that are nearest to counting are planned. */
function skillTasks({ have, need, lacking }: ReadinessCheck, knowledge: Knowledge): Task[] {
  const items = lacking
    .map((skill) => READY.streak - (knowledge.get(skill)?.streak ?? 0))
    .sort((a, b) => a - b)
    .slice(0, Math.max(0, need - have))
    .reduce((sum, each) => sum + each, 0);
  const minutes = Math.ceil(items / SKILL_ITEMS_A_MINUTE);
  return Array.from({ length: Math.ceil(minutes / SKILLS_TASK_MINUTES) }, (_, index) => ({
    kind: 'skills',
    minutes: Math.min(SKILLS_TASK_MINUTES, minutes - index * SKILLS_TASK_MINUTES),
  }));
}

/** Only the good scores since the last poor one bring the check nearer. */
function roundTasks(scores: readonly number[], minutes: number): Task[] {
  const inARow = scores.length - 1 - scores.findLastIndex((score) => score < READY.score);
  return repeated(Math.floor(Math.max(0, READY.rounds - inARow) * ROUNDS_ALLOWANCE), { kind: 'round', minutes });
}

function paceTasks({ lacking }: ReadinessCheck, { drills }: Syllabus): Task[] {
  return drills
    .filter(({ id }) => lacking.includes(id))
    .flatMap(({ id, par }) =>
      repeated(SITTINGS_FOR_PACE, { kind: 'pace', id, minutes: Math.ceil((READY.timed * par * SLOWNESS) / 60_000) }),
    );
}

/** An estimate of the work that would meet every check of readiness, in the order that the home screen offers it. */
export function workLeft(
  syllabus: Syllabus,
  durations: Durations,
  evidence: readonly Evidence[],
  earlier?: Practice,
): Task[] {
  const knowledge = knowledgeOf(evidence, earlier);
  return readinessOf(syllabus, evidence, knowledge).checks.flatMap((check): Task[] => {
    switch (check.id) {
      case 'lessons':
        return lessonTasks(check, evidence);
      case 'skills':
        return skillTasks(check, knowledge);
      case 'rounds':
        return roundTasks(scoresIn(likeTheAudition(evidence, syllabus), syllabus.house), durations.roundMinutes);
      case 'pace':
        return paceTasks(check, syllabus);
      case 'mock':
        return repeated(check.need - check.have, { kind: 'mock', minutes: durations.mockMinutes });
    }
  });
}

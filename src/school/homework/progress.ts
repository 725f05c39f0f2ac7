import { byDue, isAhead, isOpen, type Assignment, type Task } from './assignment';
import type { Work } from './work';

export interface TaskProgress {
  /** In items or rounds. A lesson or a shift needs 1. */
  readonly have: number;
  readonly need: number;
  /** These also count a part of a lesson, and a round that was not good enough. */
  readonly tries: number;
  /** Out of 100: the share of a drill's items that were right, or the mean score of the rounds that counted. */
  readonly score: number | null;
}

export interface Progress {
  readonly state: 'done' | 'begun' | 'notBegun';
  readonly doneAt: number | null;
  /** It was finished after its due day, or that day is past and it is not finished. */
  readonly late: boolean;
  /** The mean of its tasks' scores. */
  readonly score: number | null;
  /** In all of its tries. */
  readonly slips: number;
  /** How many of the drill items that count could not be replayed. They have no part in the score. */
  readonly reported: number;
  readonly tasks: readonly TaskProgress[];
}

/** A task, and the work that has been credited to it. */
interface Account {
  readonly assignment: Assignment;
  readonly task: Task;
  readonly need: number;
  readonly credited: Work[];
  tries: number;
  slips: number;
}

function needOf(task: Task): number {
  return 'items' in task ? task.items : task.kind === 'rounds' ? task.count : 1;
}

/** The drill's id in evidence, and its path after `#/drill/`. */
export function drillOf(task: Extract<Task, { items: number }>): string {
  return task.kind === 'skill' ? `skill/${task.skill}` : task.drill;
}

function topicOfTask(game: string, task: Task): string {
  if (task.kind === 'lesson') return `${game} lesson ${task.lesson}`;
  return 'items' in task ? `${game} item ${drillOf(task)}` : `${game} ${task.kind === 'rounds' ? 'round' : 'shift'}`;
}

function topicOfWork(work: Work): string {
  if (work.kind === 'lesson') return `${work.game} lesson ${work.lesson}`;
  return work.kind === 'item' ? `${work.game} item ${work.drill}` : `${work.game} ${work.kind}`;
}

/** Only the school's clock is asked, so a tablet's clock can neither lose work nor make old work new. */
function isFor(assignment: Assignment, work: Work): boolean {
  if (work.kind === 'lesson') return true;
  return work.heard >= assignment.setAt && isOpen(assignment, work.heard) && assignment.houses.includes(work.house);
}

function isGoodEnough(task: Task, work: Work): boolean {
  if (work.kind === 'lesson') return work.finished;
  if ('mode' in task && task.mode === 'practice' && 'coached' in work && work.coached) return false;
  if (task.kind === 'shift' && work.kind === 'shift') return work.minutes >= task.minutes;
  if (task.kind !== 'rounds' || work.kind !== 'round') return true;
  return (work.realChips || !task.chips) && (work.score ?? 0) >= (task.least ?? 0);
}

function meanOf(scores: readonly (number | null)[]): number | null {
  const known = scores.filter((score) => score !== null);
  return known.length === 0 ? null : Math.round(known.reduce((sum, score) => sum + score, 0) / known.length);
}

function scoreOf(work: Work): number | null {
  if (work.kind === 'item') return work.right === null ? null : 100 * Number(work.right);
  return work.kind === 'round' ? work.score : null;
}

/** A lesson counts for every task that asks for it. Other work counts once, for the task that the tablet offered first. */
function inTurn(accounts: readonly Account[], work: Work): readonly Account[] {
  if (work.kind === 'lesson') return accounts;
  const first = accounts.find(({ assignment }) => !isAhead(assignment, work.heard)) ?? accounts[0];
  return first ? [first] : [];
}

/** `seeds` are those already tried. Whoever deals a round again has seen its answers. */
function credit(work: Work, accounts: readonly Account[], seeds: Set<string>): void {
  const wanting = accounts.filter(
    ({ assignment, need, credited }) => credited.length < need && isFor(assignment, work),
  );
  const seed = 'seed' in work && wanting.length > 0 ? work.seed : undefined;
  const suited = seed !== undefined && seeds.has(seed) ? [] : wanting.filter(({ task }) => isGoodEnough(task, work));
  if (seed !== undefined) seeds.add(seed);
  for (const account of inTurn(suited.length > 0 ? suited : wanting, work)) {
    account.tries++;
    account.slips += work.slips;
    if (suited.length > 0) account.credited.push(work);
  }
}

function summarise({ deadline }: Assignment, accounts: readonly Account[], now: number): Progress {
  const tasks = accounts.map(({ need, credited, tries }) => ({
    have: credited.length,
    need,
    tries,
    score: meanOf(credited.map(scoreOf)),
  }));
  const done = tasks.every(isTaskDone);
  const doneAt = done ? Math.max(0, ...accounts.flatMap(({ credited }) => credited.map(({ at }) => at))) : null;
  return {
    state: done ? 'done' : tasks.some(({ tries }) => tries > 0) ? 'begun' : 'notBegun',
    doneAt,
    late: (doneAt ?? now) >= deadline,
    score: meanOf(tasks.map(({ score }) => score)),
    slips: accounts.reduce((sum, { slips }) => sum + slips, 0),
    reported: accounts.flatMap(({ credited }) => credited).filter((work) => 'right' in work && work.right === null)
      .length,
    tasks,
  };
}

/** How far one learner is with each of their assignments. `work` is oldest first. */
export function progressOf(
  assignments: readonly Assignment[],
  work: readonly Work[],
  now: number,
): Map<string, Progress> {
  const byTopic = new Map<string, Account[]>();
  const opened = assignments.toSorted(byDue).map((assignment) => ({
    assignment,
    accounts: assignment.tasks.map((task) => {
      const account: Account = { assignment, task, need: needOf(task), credited: [], tries: 0, slips: 0 };
      const topic = topicOfTask(assignment.game, task);
      byTopic.set(topic, [...(byTopic.get(topic) ?? []), account]);
      return account;
    }),
  }));
  const seeds = new Set<string>();
  for (const each of work) credit(each, byTopic.get(topicOfWork(each)) ?? [], seeds);
  return new Map(opened.map(({ assignment, accounts }) => [assignment.id, summarise(assignment, accounts, now)]));
}

export function isTaskDone({ have, need }: TaskProgress): boolean {
  return have === need;
}

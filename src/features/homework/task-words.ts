import type { Course } from '../../engine/course';
import type { Day } from '../../formats/day';
import { isPacked } from '../../formats/packed-parts';
import type { GameUi } from '../../game-api/game-ui';
import { say, t, tDynamic, withWords } from '../../i18n';
import { locale } from '../../i18n/format';
import { DAYS_A_WEEK, type AskedTask, type Assignment, type Task } from '../../school/homework/assignment';
import type { GroupHouse } from '../../school/homework/house-routes';
import type { TaskProgress } from '../../school/homework/progress';
import './words/en/homework';

/** A game's course, and its words for homework. */
export interface CourseWords {
  readonly gameUi: GameUi;
  readonly course: Course;
  /** The text `<words>.<key>` of the game. */
  text(key: string): string;
}

export type Courses = ReadonlyMap<string, CourseWords>;

/** Loads only the games that are named. */
export async function loadCourses(games: readonly GameUi[], named: readonly { game: string }[]): Promise<Courses> {
  const load = async (gameUi: GameUi): Promise<[string, CourseWords]> => {
    const [{ procedure }, { course }] = await Promise.all([gameUi.loadRound({ noShift: true }), gameUi.loadLearning()]);
    return [gameUi.id, { gameUi, course, text: (key) => tDynamic(`${procedure.words}.${key}`) }];
  };
  return new Map(
    await withWords(Promise.all(games.filter(({ id }) => named.some(({ game }) => game === id)).map(load))),
  );
}

export function taskTitle(words: CourseWords | undefined, task: AskedTask): string {
  switch (task.kind) {
    case 'lesson':
      return words?.text(`lesson.${task.lesson}.title`) ?? task.lesson;
    case 'drill':
      return t('homework.task.drill', { name: words?.text(`drill.${task.drill}.title`) ?? task.drill });
    case 'skill': {
      const skill = words?.course.skills.find(({ id }) => id === task.skill);
      return t('homework.task.drill', { name: skill ? say(skill.name) : task.skill });
    }
    case 'rounds':
      return t('homework.task.rounds', { count: task.count });
    case 'shift':
      return t('homework.task.shift', { minutes: task.minutes });
  }
}

/** What a round or a shift must be, to count. */
export function taskTerms(task: AskedTask): string[] {
  if (!('mode' in task)) return [];
  return [
    t(`homework.terms.${task.mode}`),
    ...(task.kind === 'rounds' && task.chips ? [t('homework.terms.realChips')] : []),
    ...(task.kind === 'rounds' && task.least ? [t('homework.terms.least', { least: task.least })] : []),
  ];
}

export function taskLine(words: CourseWords | undefined, task: AskedTask): string {
  const [title, terms] = [taskTitle(words, task), taskTerms(task)];
  return terms.length === 0 ? title : t('homework.task.withTerms', { title, terms });
}

/** Null for a lesson or a shift, which is done in one go. */
export function taskCount({ kind }: Task, { have, need }: TaskProgress): string | null {
  return kind === 'lesson' || kind === 'shift' ? null : t('homework.count', { have, need });
}

export function planDayName(day: number): string {
  return t('homework.planDay', { week: Math.floor(day / DAYS_A_WEEK) + 1, day: (day % DAYS_A_WEEK) + 1 });
}

export function assignmentTitle(courses: Courses, { game, tasks, plan }: Assignment): string {
  if (plan) return planDayName(plan.day);
  const [first] = tasks;
  if (!first) return t('homework.nothingLeft');
  const title = taskTitle(courses.get(game), first);
  return tasks.length === 1 ? title : t('homework.andMore', { title, more: tasks.length - 1 });
}

/** `Mon, 4 Jan`. */
export function formatDue(day: Day): string {
  return new Date(day).toLocaleDateString(locale(), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
}

export function houseName({ game, setting, name }: GroupHouse): string {
  return isPacked(setting) ? name : tDynamic(`game.${game}.house.${setting}`);
}

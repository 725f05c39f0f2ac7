import type { Course } from '../../../engine/course';
import type { Mark } from '../../../engine/mark';
import type { GameUi } from '../../../game-api/game-ui';
import { say, t, tDynamic, tOptional } from '../../../i18n';
import { markText } from '../../../play/mark-words';
import type { Presence, Stuck } from '../../../school/live/routes';
import { lessonAskedIn, type Question } from '../../../school/practice/question-record';
import '../words/en/live';

interface NamedGame {
  readonly words: string;
  readonly course: Course;
}

/** The screens that have a name of their own in the app. */
const PLACES = ['course', 'drills', 'progress', 'rules', 'phrasebook', 'mock'] as const;
const OTHER_SCREENS = ['round', 'replay', 'today', 'homework', 'shift'] as const;
const EXAM_SCREENS: readonly string[] = ['exam', 'sitting', 'room'];
const WORK_SCREENS = [
  'lesson',
  'drill',
  'today',
  'round',
  'replay',
  'rules',
  'phrasebook',
  'mock',
  'page',
  ...EXAM_SCREENS,
];

/** Names the skills, lessons and slips of every game, as the learner's own screens do. */
export class Names {
  private constructor(private readonly games: ReadonlyMap<string, NamedGame>) {}

  static async load(games: readonly GameUi[]): Promise<Names> {
    const loadOne = async (gameUi: GameUi): Promise<[string, NamedGame]> => {
      const [{ procedure }, { course }] = await Promise.all([gameUi.loadRound(), gameUi.loadLearning()]);
      return [gameUi.id, { words: procedure.words, course }];
    };
    return new Names(new Map(await Promise.all(games.map(loadOne))));
  }

  skill(game: string, id: string): string {
    const lesson = lessonAskedIn(id);
    if (lesson !== null) return t('live.questionsOf', { name: this.lesson(game, lesson) });
    const skill = this.games.get(game)?.course.skills.find((each) => each.id === id);
    return skill ? say(skill.name) : id;
  }

  /** In the order of the course. */
  lessonsOf(game: string): string[] {
    return this.games.get(game)?.course.lessons.map(({ id }) => id) ?? [];
  }

  lesson(game: string, id: string): string {
    return this.titleOf(game, 'lesson', id) ?? id;
  }

  /** A lesson's name says that it is one. */
  topic({ game, kind, subject }: Stuck): string {
    return kind === 'skill' ? this.skill(game, subject) : t('live.doing.lesson', { name: this.lesson(game, subject) });
  }

  mark(game: string, mark: Mark, part: 'title' | 'did'): string {
    return markText(this.games.get(game)?.words ?? '', mark, part);
  }

  /** What a learner is doing, or that they are away. */
  presence({ joined, activity }: Presence): string {
    if (activity === null) return t(joined ? 'live.away' : 'live.notJoined');
    const [screen = '', id = '', skill = ''] = activity.split('/');
    const name = screen === 'lesson' || screen === 'drill' ? this.nameInAnyGame(screen, id, skill) : undefined;
    if (name !== undefined) return t(screen === 'lesson' ? 'live.doing.lesson' : 'live.doing.drill', { name });
    const place = PLACES.find((each) => each === screen || each === `${screen}s`);
    if (place) return t(`place.${place}.name`);
    if (EXAM_SCREENS.includes(screen)) return t('live.doing.exam');
    return t(`live.doing.${OTHER_SCREENS.find((each) => each === screen) ?? (screen === '' ? 'home' : 'other')}`);
  }

  private titleOf(game: string, kind: 'lesson' | 'drill', id: string): string | undefined {
    const named = this.games.get(game);
    const known = named?.course[`${kind}s`].some((each) => each.id === id);
    return named && known ? tOptional(`${named.words}.${kind}.${id}.title`) : undefined;
  }

  /** A screen's path does not name its game. */
  private nameInAnyGame(kind: 'lesson' | 'drill', id: string, skill: string): string | undefined {
    for (const [game, { course }] of this.games) {
      if (id === 'skill' && course.skills.some((each) => each.id === skill)) return this.skill(game, skill);
      const title = this.titleOf(game, kind, id);
      if (title !== undefined) return title;
    }
    return undefined;
  }
}

/** A question's heading and its words. They come from a tablet, so either may have no sentence here. */
export function questionText({ title, ask }: Question): string {
  try {
    return [title && tOptional(title), ask && tOptional(ask.key, ask.facts)].filter(Boolean).join(t('dot'));
  } catch {
    return '';
  }
}

/** Someone who is only on the home screen, or in a list, is not working yet. */
export function isWorking({ activity }: Presence): boolean {
  return WORK_SCREENS.includes(activity?.split('/')[0] ?? '');
}

export function gameName(game: string): string {
  return tDynamic(`game.${game}.name`);
}

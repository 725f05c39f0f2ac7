import { excerpt, type Span } from './excerpt';
import type { Advice, Game, Move, RoundState } from './game';
import type { Idea } from './idea';
import type { Mark } from './mark';
import type { Phrase } from './phrase';
import { pick, stream, type Random } from './random';
import type { Timing } from './timing';

/** Something to do on the table: a kind of round, and the part of it that the trainee deals. */
export interface Exercise<House = unknown, Scenario = unknown> {
  readonly scenario: Scenario;
  readonly span: Span;
  /** What the exercise needs of a house that may not offer it, such as Face Up. */
  readonly house?: Partial<House>;
  /** A small game that is played off the table, in place of a round. */
  readonly game?: Game;
}

/** Null when the house has no use for the exercise, such as a rule that its house way never applies. */
export type MakeExercise<House, Scenario> = {
  // TypeScript checks a method's parameters loosely, so this lets any game's course be used as a plain `Course`.
  make(house: House, random: Random): Exercise<House, Scenario> | null;
}['make'];

export function oneOf<House, Scenario>(
  ...makes: readonly MakeExercise<House, Scenario>[]
): MakeExercise<House, Scenario> {
  return (house, random) => pick(random, makes)(house, random);
}

/** The same exercise, at a table where no bet carries its sum. */
export function withRealChips<House, Scenario>(make: MakeExercise<House, Scenario>): MakeExercise<House, Scenario> {
  return (house, random) => {
    const exercise = make(house, random);
    return exercise && { ...exercise, scenario: { ...exercise.scenario, chips: 'real' } };
  };
}

/** One skill that is tracked for each learner. Its id is stored in records: never rename one. */
export interface Skill<House = unknown, Scenario = unknown> {
  readonly id: string;
  readonly name: Phrase;
  /** The lesson that teaches it. */
  readonly lesson: string;
  readonly exercise: MakeExercise<House, Scenario>;
  /** The link settings for a whole round that needs this skill. */
  readonly practice?: Readonly<Record<string, string>>;
}

/** One thing that a lesson teaches. `title` is the key of a name for it, where it has one. */
export interface TeachingPoint extends Phrase {
  readonly title?: string;
}

/** Some screens of a lesson, worded for a house. It is empty if the house has no use for them. */
export interface Ideas<House> {
  ideas(house: House): Idea[];
}

/** An idea, and the index of the exercise that it comes before. */
export interface PlacedIdea extends Idea {
  readonly before: number;
}

/** The items that a lesson had in an earlier course, counted from 0. Whoever passed the last has done the lesson. */
interface FormerItems {
  readonly lesson: string;
  readonly first: number;
  readonly last: number;
}

/** Its name is `<game>.lesson.<id>.title`, and `.about` says what it is for. */
export interface Lesson<House = unknown, Scenario = unknown> {
  /** It is stored in records with the index of an exercise. So exercises may be added only at a lesson's end. */
  readonly id: string;
  /** Its name is `<game>.unit.<unit>`. */
  readonly unit: string;
  ideas(house: House): PlacedIdea[];
  /** Done in order with the coach; then `alone` is done without. A lesson may have only ideas. */
  readonly coached: readonly MakeExercise<House, Scenario>[];
  readonly alone: readonly MakeExercise<House, Scenario>[];
  readonly formerly?: FormerItems;
  /** It comes before the calls and the count are taught, so its table has no call buttons or seat numbers. */
  readonly plainTable?: true;
  /** A learner can be ready for the exam without it. */
  readonly optional?: true;
  /** Finishing it switches the learner to real chips. In a course that has such a lesson, readiness needs them. */
  readonly weans?: true;
  /** It is about the shift around the round. Readiness needs neither it, nor its skills, nor their drills. */
  readonly ofShift?: true;
}

export function exercisesOf<H, C>({ coached, alone }: Lesson<H, C>): MakeExercise<H, C>[] {
  return [...coached, ...alone];
}

/** `guided` is the ideas and the coached exercises, in the order that a learner meets them. */
export function lessonOf<House, Scenario>(
  unit: string,
  id: string,
  guided: readonly (Ideas<House> | MakeExercise<House, Scenario>)[],
  alone: readonly MakeExercise<House, Scenario>[] = [],
): Lesson<House, Scenario> {
  const exercisesIn = (steps: typeof guided): MakeExercise<House, Scenario>[] =>
    steps.filter((step) => typeof step === 'function');
  const ideas = (house: House): PlacedIdea[] =>
    guided.flatMap((step, at) => {
      const before = exercisesIn(guided.slice(0, at)).length;
      return typeof step === 'function' ? [] : step.ideas(house).map((idea) => ({ ...idea, before }));
    });
  return { id, unit, ideas, coached: exercisesIn(guided), alone };
}

/** One screen that says these points together. It takes its heading from the first, unless it is given one. */
export function ideaOf<House>(
  points: (house: House) => readonly TeachingPoint[],
  more: (house: House) => Partial<Idea> = () => ({}),
): Ideas<House> {
  return {
    ideas(house) {
      const says = points(house);
      return says.length > 0 ? [{ title: says[0]?.title, says, ...more(house) }] : [];
    },
  };
}

/**
 * Quick exercises drawn from some skills; a skill listed twice comes twice as often. Its words are
 * `<game>.drill.<id>`.
 */
export interface Drill {
  readonly id: string;
  readonly skills: readonly string[];
  /** The target time for one item, in milliseconds. It is this project's own estimate. */
  readonly par: number;
  /** Its items count out chips, which takes longer once they are real. */
  readonly pays?: true;
  /** How many items it has, where each is long. */
  readonly length?: number;
}

/** One use of a skill. `detail` divides it further for reports, such as a cell of the two-pair grid. */
export interface SkillUse {
  readonly skill: string;
  readonly detail?: string;
}

export interface Course<House = unknown, Scenario = unknown> {
  readonly skills: readonly Skill<House, Scenario>[];
  readonly lessons: readonly Lesson<House, Scenario>[];
  readonly drills: readonly Drill[];
  readonly timing: Timing<House>;
  /** The skill that the trainee needs at this moment, and the one that a mark shows to be weak. */
  usedAt(advice: Advice, scenario?: Scenario): SkillUse | null;
  missedIn(mark: Mark, scenario?: Scenario): SkillUse | null;
}

export function skillMissedIn<H, C>(course: Course<H, C>, mark: Mark): Skill<H, C> | undefined {
  const missed = course.missedIn(mark)?.skill;
  return course.skills.find(({ id }) => id === missed);
}

/** An exercise with its cards dealt. `excerpt(game, span)` plays it, with its own game if it has one. */
interface DealtExercise<House = unknown, Scenario = unknown> {
  readonly seed: string;
  readonly house: House;
  readonly scenario: Scenario;
  readonly span: Span;
  readonly game?: Game;
}

export function exerciseFor<H, C>(make: MakeExercise<H, C>, house: H, seed: string): Exercise<H, C> | null {
  return make(house, stream(seed, 'exercise'));
}

const MOST_DEALS = 400;

/**
 * Tries seeds until a round reaches the exercise's span. Null if none does in this house. `mayReach` saves time by
 * skipping a deal that certainly will not.
 */
export function dealExercise<H, C, S extends RoundState, M extends Move>(
  game: Game<H, C, S, M>,
  base: H,
  make: MakeExercise<H, C>,
  seed: string,
  mayReach?: (first: S, span: Span) => boolean,
): DealtExercise<H, C> | null {
  const exercise = exerciseFor(make, base, seed);
  if (!exercise) return null;
  const { scenario, span } = exercise;
  const house = { ...base, ...exercise.house };
  if (exercise.game) return { seed: `${seed}.0`, house, scenario, span, game: exercise.game };
  const played = excerpt(game, span);
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    const dealt = { seed: `${seed}.${deal}`, house, scenario, span };
    if (mayReach && !mayReach(game.start(house, scenario, dealt.seed), span)) continue;
    if (played.start(house, scenario, dealt.seed).since.reached) return dealt;
  }
  return null;
}

import type { Skill } from './course';
import { excerpt, type Span } from './excerpt';
import type { Game, Move, RoundState } from './game';
import type { Mark, Severity } from './mark';
import type { Rubric } from './rubric';

/** What a supervisor asks an exam to cover. The names in it are those of the game's `Examiner`. */
export interface Blueprint {
  /** How many of each kind of round, or of quick item. */
  readonly counts: Readonly<Record<string, number>>;
  readonly incidents: readonly string[];
  /** What the quick items are drawn from, in turn. */
  readonly topics: readonly string[];
  /** Left out, the exam is graded by the mean of its parts, and its paper is set as it was for that rule. */
  readonly grading?: 'competence';
  /** The least score that passes: the share of steps done right, or the mean. */
  readonly passMark: number;
  readonly minutes: number;
  /** The ids of the marks that fail the exam outright. */
  readonly failOn: readonly string[];
  /** How long a pass certifies someone. */
  readonly validMonths: number;
}

/** One round to deal, or with `span`, one quick item. */
export interface ExamItem<Scenario = unknown> {
  /** The key of `counts` that it comes from. */
  readonly kind: string;
  readonly seed: string;
  readonly scenario: Scenario;
  readonly span?: Span;
  /** For a second look, the criterion that it is at. */
  readonly look?: string;
  /** For a second look, the last step of the procedure that was done before it. To name the next could mislead. */
  readonly follows?: string;
}

/** A kind of round or quick item. */
export interface ItemKind {
  readonly id: string;
  readonly quick: boolean;
  /** This project's estimate of what one takes a dealer who is ready. */
  readonly seconds: number;
  /** The kinds of round whose steps it gives more chances at. Only an exam that is graded by competence can have it. */
  readonly backs?: readonly string[];
}

export const BUILT_IN_EXAMS = ['audition', 'recertification'] as const;
export type BuiltInExam = (typeof BUILT_IN_EXAMS)[number];

/** How a game is examined. Its words are `<game>.exam.kind.<id>`, `.incident.<id>` and `.blueprint.<id>`. */
export interface Examiner<House = unknown, Scenario = unknown> {
  readonly kinds: readonly ItemKind[];
  readonly incidents: readonly string[];
  /** Each topic is the id of a skill in the game's course, which names it. */
  readonly topics: readonly string[];
  readonly marks: Readonly<Record<string, { readonly severity: Severity }>>;
  readonly rubric: Rubric<House, Scenario>;
  /** The skill whose drill works on a mark. */
  skillFor(mark: Mark): Pick<Skill, 'id' | 'name'> | undefined;
  /** A built-in exam, as far as this house can meet it. */
  builtIn(name: BuiltInExam, house: House): Blueprint;
  /**
   * The items of one sitting. Every seed gives the same coverage, in other cards and another order. A result is checked
   * by setting its paper again, so what a seed gives must never change. Throws an InputError at a blueprint that this house
   * cannot meet.
   */
  setPaper(blueprint: Blueprint, house: House, seed: string): ExamItem<Scenario>[];
}

/** In an exam there is no second try: when the floor stops the step that is due, it makes the right move itself. */
export function invigilated<H, C, S extends RoundState, M extends Move>(game: Game<H, C, S, M>): Game<H, C, S, M> {
  return {
    ...game,
    step(before, action) {
      const state = game.step(before, action);
      if (!state.slips.some(({ then }) => then === 'stopped')) return state;
      const [move] = game.due(state);
      const { step } = game.advise(state);
      const stoppedHere = state.slips.some(({ then, mark }) => then === 'stopped' && mark.step === step);
      if (!move || move.type === 'wait' || !stoppedHere) return state;
      const mended = game.step({ ...state, actions: before.actions }, { ...move, at: action.at });
      return { ...mended, slips: state.slips, said: state.said };
    },
  };
}

/** The game that an item is played with. */
export function gameFor<H, C, S extends RoundState, M extends Move>(
  game: Game<H, C, S, M>,
  item: ExamItem<C>,
): Game<H, C, S, M> {
  return item.span ? excerpt(invigilated(game), item.span) : invigilated(game);
}

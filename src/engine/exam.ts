import type { ChecklistStep } from './checklist';
import type { Skill } from './course';
import { excerpt, type Span } from './excerpt';
import type { Advice, Game, Move, RoundState } from './game';
import type { Mark, Severity } from './mark';
import type { Random } from './random';
import type { ShiftExaminer, ShiftParts, TrainingTopic } from './shift-exam';

/** What a supervisor asks an exam to cover. The names in it are those of the game's `Examiner`. */
export interface Blueprint {
  /** How many of each kind of round, or of quick item. */
  readonly counts: Readonly<Record<string, number>>;
  readonly incidents: readonly string[];
  /** What the quick items are drawn from, in turn. */
  readonly topics: readonly string[];
  /** Left out, the exam is graded by the mean of its parts, and its items are chosen as they were under that rule. */
  readonly grading?: 'competence';
  /** The least score that passes: the share of steps done right, or the mean. */
  readonly passMark: number;
  readonly minutes: number;
  /** The ids of the marks that fail the exam outright. */
  readonly failOn: readonly string[];
  /** How long a pass certifies someone. */
  readonly validMonths: number;
  /** Left out, every bet carries a label with its sum. */
  readonly chips?: 'real';
  /** Only in an exam that is graded by competence. */
  readonly shift?: ShiftParts;
}

/** One round to deal, or with `span`, one quick item. */
export interface ExamItem<Scenario = unknown> {
  /** The key of `counts` that it comes from. */
  readonly kind: string;
  readonly seed: string;
  readonly scenario: Scenario;
  readonly span?: Span;
  /** For a second look, the criterion that it tests. */
  readonly look?: string;
  /** For a second look, the last step of the procedure that was done before it. Naming the next step could mislead. */
  readonly follows?: string;
}

/** A kind of round or quick item. */
export interface ItemKind {
  readonly id: string;
  readonly quick: boolean;
  /** This project's estimate of how long one takes a competent dealer. */
  readonly seconds: number;
  /**
   * It gives extra chances at the steps of these kinds of round. Only an exam that is graded by competence can have
   * it.
   */
  readonly backs?: readonly string[];
  /** The dealer reads and pays bets in it, so it takes longer with real chips. */
  readonly paysBets?: true;
}

export const BUILT_IN_EXAMS = ['audition', 'recertification'] as const;
export type BuiltInExam = (typeof BUILT_IN_EXAMS)[number];

/** One step that an examiner watches for. Its id is stored in results: never rename one. */
export interface Criterion<House = unknown> {
  readonly competence: string;
  /** The duties in a second look at it. They begin a little before the step, so that the dealer has to notice it. */
  readonly during: readonly string[];
  /** Only for a step of a shift. Every step of a round belongs to the topic `bets`. */
  readonly topic?: TrainingTopic;
  /** Left out, it applies in every house. */
  usedIn?(house: House): boolean;
}

export function defineCriterion<House, Competence extends string, DutyId extends string>(
  competence: Competence,
  during: readonly DutyId[],
  usedIn?: (house: House) => boolean,
): Criterion<House> {
  return { competence, during, ...(usedIn && { usedIn }) };
}

/** One chance to get a criterion right. */
export interface Opportunity<Id extends string = string> {
  readonly criterion: Id;
  /** Tells it from the criterion's other opportunities in the round, such as by seat. */
  readonly key: string;
  /** The kind of case, as words separated by spaces. A second look repeats the same kind. */
  readonly situation: string;
}

/** The opportunity that a mark counts against. With no `key`, it is the criterion's nearest one. */
export interface MissedOpportunity<Id extends string = string> {
  readonly criterion: Id;
  readonly key?: string;
}

/**
 * What a game is graded on. Its words are `<game>.exam.competence.<id>` and `.criterion.<id>`. A result is checked by
 * tallying it again, so a change in what these give needs a new `rulesVersion`.
 */
export interface Rubric<House = unknown, Scenario = unknown, State extends RoundState = RoundState> {
  /** In the order in which a result lists them. */
  readonly criteria: Readonly<Record<string, Criterion<House>>>;
  opportunitiesAt(state: State, advice: Advice): Opportunity[];
  /** Null for a mark that is only about form. `before` is the table just before the action that earned it. */
  missedBy(mark: Mark, before: State, item: ExamItem<Scenario>): MissedOpportunity | null;
  /** A scenario in which this situation comes up. `origin` is the round in which it came up before. */
  scenarioFor(situation: string, origin: Scenario, house: House, random: Random): Scenario;
}

/** How a game is examined. Its words are `<game>.exam.kind.<id>`, `.incident.<id>` and `.blueprint.<id>`. */
export interface Examiner<House = unknown, Scenario = unknown> {
  readonly kinds: readonly ItemKind[];
  readonly incidents: readonly string[];
  /** Each topic is the id of a skill in the game's course, which names it. */
  readonly topics: readonly string[];
  readonly marks: Readonly<Record<string, { readonly severity: Severity }>>;
  readonly rubric: Rubric<House, Scenario>;
  /** The criteria that an exam has to test to examine each topic in full. Left out for a game that no casino deals. */
  readonly training?: Readonly<Partial<Record<TrainingTopic, readonly string[]>>>;
  readonly shift?: ShiftExaminer;
  /** The steps and slips that a supervisor watches for at a real table, in the order of a round. */
  checklist(house: House, scenario: Scenario): ChecklistStep[];
  /** The skill to drill after this mark. */
  skillFor(mark: Mark): Pick<Skill, 'id' | 'name'> | undefined;
  /** A built-in exam with labels on its bets, and without the parts that this house does not offer. */
  builtIn(name: BuiltInExam, house: House): Blueprint;
  /**
   * The items of one sitting. Every seed gives the same coverage, in other cards and another order. A result is
   * checked by generating its items again, so what a seed gives must never change. Throws an InputError at a blueprint
   * that this house cannot meet.
   */
  generateItems(blueprint: Blueprint, house: House, seed: string): ExamItem<Scenario>[];
}

/** In an exam there is no second try: when the floor stops the step that is due, it makes the right move itself. */
function invigilated<H, C, S extends RoundState, M extends Move>(game: Game<H, C, S, M>): Game<H, C, S, M> {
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
export function gameForItem<H, C, S extends RoundState, M extends Move>(
  game: Game<H, C, S, M>,
  item: ExamItem<C>,
): Game<H, C, S, M> {
  return item.span ? excerpt(invigilated(game), item.span) : invigilated(game);
}

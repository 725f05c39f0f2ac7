import type { RoundState } from './game';
import type { Mark } from './mark';
import type { Cents } from './money';

/** The topics that a dealer's training must cover under Maryland's code, COMAR 36.05.03.17, in its order. */
export const TRAINING_TOPICS = [
  'open-close',
  'chip-transfers',
  'cash',
  'tips',
  'shift-change',
  'bets',
  'problem-gambling',
] as const;
export type TrainingTopic = (typeof TRAINING_TOPICS)[number];

/** The length of the short shift that an exam can include. */
export const EXAM_SHIFT_MINUTES = 10;

/** What an exam includes of a shift. It always has real chips. */
export interface ShiftParts {
  readonly episodes: readonly string[];
  /** Whether it ends with a short shift, from opening to closing. */
  readonly whole: boolean;
}

/** What slips would have cost, had nobody put them right. `atStake` is money that either side might have lost. */
export type SlipCosts = Readonly<Record<'house' | 'players' | 'atStake', Cents>>;

/** The figures of a shift so far. */
export interface ShiftAccount {
  readonly rounds: number;
  readonly roundsAnHour: number;
  /** The house's aim, in rounds an hour. */
  readonly aim: number;
  readonly costs: SlipCosts;
  /** Where the money is now. */
  readonly held: Readonly<Record<'rack' | 'drop' | 'tips' | 'players', Cents>>;
  /** Where it came from. Credits are below 0, so that the total is that of `held`. */
  readonly came: Readonly<Record<'opening' | 'brought' | 'fills' | 'credits', Cents>>;
}

export function totalOf(sums: Readonly<Record<string, Cents>>): Cents {
  return Object.values(sums).reduce((total, sum) => total + sum, 0);
}

/** How a game's shift is examined. Its items are of the kinds `episode` and `shift`. */
export interface ShiftExaminer<State extends RoundState = RoundState> {
  /**
   * Each episode that an exam can include: how many items it takes, and this project's
   * estimate of the seconds for each.
   */
  readonly episodes: Readonly<Record<string, { readonly items: number; readonly seconds: number }>>;
  /** The criterion that an episode tests, which also names it. */
  criterionOf(this: void, episode: string): string;
  /** The ids of the marks that only a shift can earn. */
  readonly marks: readonly string[];
  topicOf(mark: Mark): TrainingTopic;
  account(state: State): ShiftAccount;
}

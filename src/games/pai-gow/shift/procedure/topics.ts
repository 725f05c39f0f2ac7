import type { Span } from '../../../../engine/excerpt';
import type { TrainingTopic } from '../../../../engine/shift-exam';
import type { Scenario } from '../../procedure/scenario';
import type { Episode } from '../../procedure/shift-settings';
import type { JobKind } from './state';

/**
 * The steps that a shift adds to the scorecard. Each mark and duty of a shift has the step of the work in hand, so a
 * step also serves as the skill that is practised, and as the criterion that is examined.
 */
export const SHIFT_STEPS = [
  'opening',
  'deck-check',
  'buy-in',
  'exchange',
  'tips',
  'fill',
  'credit',
  'relief',
  'players',
  'closing',
] as const;
export type ShiftStep = (typeof SHIFT_STEPS)[number];

export function isShiftStep(step: string): step is ShiftStep {
  return SHIFT_STEPS.some((each) => each === step);
}

export const STEP_OF: Readonly<Record<Episode | JobKind, ShiftStep>> = {
  opening: 'opening',
  deck: 'deck-check',
  'buy-in': 'buy-in',
  'cheque-change': 'exchange',
  'colour-up': 'exchange',
  foreign: 'exchange',
  'cash-out': 'exchange',
  tip: 'tips',
  'dealer-bet': 'tips',
  fill: 'fill',
  credit: 'credit',
  relief: 'relief',
  return: 'relief',
  'box-change': 'relief',
  young: 'players',
  drunk: 'players',
  distressed: 'players',
  closing: 'closing',
};

const TOPIC_OF: Readonly<Record<ShiftStep, TrainingTopic>> = {
  opening: 'open-close',
  'deck-check': 'open-close',
  closing: 'open-close',
  fill: 'chip-transfers',
  credit: 'chip-transfers',
  'buy-in': 'cash',
  exchange: 'cash',
  tips: 'tips',
  relief: 'shift-change',
  players: 'problem-gambling',
};

/** Every step of a round belongs to placing, taking and paying bets. */
export function topicOf(step: string): TrainingTopic {
  return isShiftStep(step) ? TOPIC_OF[step] : 'bets';
}

/** These episodes happen in a round, which is dealt for the trainee up to that point. */
const STARTS: Readonly<Partial<Record<Episode, string>>> = {
  'dealer-bet': 'open-seat',
  relief: 'open-seat',
  distressed: 'report-player',
};

/** One episode, for a lesson, a drill or an exam. A deal that never opens a seat does not reach its span. */
export function episodeOf(topic: Episode, twist?: boolean): { scenario: Scenario; span: Span } {
  return {
    scenario: {
      shuffle: 'hand',
      extent: 'full',
      events: 'quiet',
      chips: 'real',
      shift: { topic, ...(twist !== undefined && { twist }) },
    },
    span: { from: STARTS[topic] ?? 'between', through: 'end' },
  };
}

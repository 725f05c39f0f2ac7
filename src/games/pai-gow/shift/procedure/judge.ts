import type { Speech } from '../../../../engine/game';
import type { Duty as AnyDuty } from '../../../../engine/judge';
import type { Severity } from '../../../../engine/mark';
import type { Facts } from '../../../../engine/phrase';
import { judgeOf, speak } from '../../procedure/phase';
import type { PaiGowMove } from '../../procedure/phases';
import type { Episode } from '../../procedure/shift-settings';
import type { ShiftMove } from './moves';
import { guestAt, type JobKind, type ShiftState } from './state';
import { STEP_OF, type ShiftStep } from './topics';

interface ShiftMark<Then> {
  readonly severity: Severity;
  readonly then: Then;
  readonly step: ShiftStep;
  readonly skill: ShiftStep;
  readonly criterion: ShiftStep;
}

function kind<Then extends 'stands' | 'stopped'>(severity: Severity, then: Then, step: ShiftStep): ShiftMark<Then> {
  return { severity, then, step, skill: step, criterion: step };
}

/** Each is listed with its usual step. A mark that is given has the step of the work in hand. */
export const SHIFT_MARKS = {
  'hands-not-cleared': kind('minor', 'stands', 'relief'),
  'hand-to-hand': kind('major', 'stands', 'buy-in'),
  unproved: kind('major', 'stopped', 'buy-in'),
  'mixed-tube': kind('major', 'stopped', 'exchange'),
  silence: kind('major', 'stands', 'buy-in'),
  'wrong-call': kind('minor', 'stands', 'exchange'),
  'wrong-amount': kind('critical', 'stopped', 'buy-in'),
  'no-approval': kind('major', 'stopped', 'exchange'),
  'cash-not-shown': kind('major', 'stopped', 'buy-in'),
  'cash-dropped-first': kind('critical', 'stopped', 'buy-in'),
  'racked-early': kind('major', 'stopped', 'exchange'),
  unequal: kind('critical', 'stopped', 'exchange'),
  'wrong-colours': kind('minor', 'stopped', 'exchange'),
  'cashed-chips': kind('critical', 'stopped', 'exchange'),
  'foreign-taken': kind('critical', 'stopped', 'exchange'),
  'quiet-tip': kind('minor', 'stands', 'tips'),
  'tip-kept': kind('critical', 'stopped', 'tips'),
  solicited: kind('major', 'stands', 'tips'),
  'wrong-tip': kind('critical', 'stopped', 'tips'),
  'dealer-bet-order': kind('minor', 'stands', 'tips'),
  'signed-uncounted': kind('major', 'stopped', 'opening'),
  'signed-wrong': kind('critical', 'stopped', 'fill'),
  unsigned: kind('major', 'stopped', 'fill'),
  'wrong-copy': kind('major', 'stopped', 'closing'),
  'dropped-early': kind('major', 'stopped', 'credit'),
  'deck-unchecked': kind('major', 'stopped', 'deck-check'),
  'bad-card-missed': kind('critical', 'stopped', 'deck-check'),
  'left-mid-round': kind('major', 'stopped', 'relief'),
  'not-introduced': kind('minor', 'stands', 'relief'),
  'left-undone': kind('major', 'stopped', 'closing'),
  'not-reported': kind('critical', 'stopped', 'players'),
  counselled: kind('major', 'stands', 'players'),
  'false-alarm': kind('minor', 'stands', 'players'),
} as const;

export type ShiftMarkId = keyof typeof SHIFT_MARKS;

/** By id, the words of each duty under `paiGow.advice`. A duty has the step of the work in hand. */
export const SHIFT_DUTIES = {
  between: 'between',
  'shift-over': 'shiftOver',
  'clear-hands': 'clearHands',
  'on-the-felt': 'onTheFelt',
  'spread-cash': 'spreadCash',
  'call-change': 'callChange',
  announce: 'announce',
  'await-answer': 'awaitAnswer',
  'bring-out': 'bringOut',
  'put-back': 'putBack',
  'prove-chips': 'proveChips',
  'hand-over': 'handOver',
  'drop-cash': 'dropCash',
  'rack-chips': 'rackChips',
  'offer-colour-up': 'offerColourUp',
  'send-to-cage': 'sendToCage',
  'give-back': 'giveBack',
  thank: 'thank',
  'tap-tip': 'tapTip',
  'box-tip': 'boxTip',
  'ask-push': 'askPush',
  'dealer-bet': 'dealerBet',
  'count-tube': 'countTube',
  'check-paper': 'checkPaper',
  'sign-label': 'signLabel',
  'file-paper': 'filePaper',
  'spread-deck': 'spreadDeck',
  'check-deck': 'checkDeck',
  'stack-deck': 'stackDeck',
  'bag-deck': 'bagDeck',
  'step-away': 'stepAway',
  'tap-shoulder': 'tapShoulder',
  'check-limits': 'checkLimits',
  'report-player': 'reportPlayer',
} as const;

export type ShiftDutyId = keyof typeof SHIFT_DUTIES;

export type Duty = AnyDuty<ShiftMove | PaiGowMove>;

/** What the dealer is working on. A buy-in is about its player until a young or drunk one has been dealt with. */
function episodeInHand(state: ShiftState): Episode | JobKind | null {
  const { job } = state.shift;
  if (!job) return null;
  const sign = job.kind === 'buy-in' && !job.done.includes('allowed') && guestAt(state, job.place)?.sign;
  return sign || job.kind;
}

const judge = judgeOf(SHIFT_MARKS, {});

interface Options {
  /** The episode that the slip belongs to, if not the one in hand. */
  readonly episode?: Episode | JobKind;
  readonly of?: string | number;
  readonly then?: 'stands' | 'stopped';
  readonly severity?: Severity;
}

/** Records a slip, once in each job or round. It returns false, so that a check can return it. */
export function slip(state: ShiftState, id: ShiftMarkId, facts: Facts = {}, options: Options = {}): false {
  const { episode = episodeInHand(state), ...penalty } = options;
  const about = episode && { facts: { episode }, step: STEP_OF[episode] };
  judge.slip(state, id, { ...facts, ...about?.facts }, { ...penalty, ...(about && { step: about.step }) });
  return false;
}

/** A call that comes just after its job has ended is only late, and any mark for that has been given. */
export function markCauselessCall(state: ShiftState): void {
  if (state.shift.job || state.shift.inRound) slip(state, 'wrong-call', { case: 'none' }, { of: 'none' });
}

export function duty(
  state: ShiftState,
  id: ShiftDutyId,
  moves: Duty['moves'],
  facts: Facts = {},
  episode: Episode | JobKind | null = episodeInHand(state),
): Duty {
  const place = state.shift.job?.place;
  return {
    moves,
    advice: {
      id,
      step: episode ? STEP_OF[episode] : 'between',
      key: `paiGow.advice.${SHIFT_DUTIES[id]}`,
      facts: { ...(place && { place }), ...(episode && { episode }), ...facts },
    },
  };
}

export function say(state: ShiftState, by: Speech['by'], key: string, facts?: Facts): void {
  speak(state, by, `shift.${key}`, facts);
}

import { unreadFacts } from '../../../../engine/chip-rack';
import { makesSum, placingSchema, stackSchema, type Placing } from '../../../../engine/chip-stacks';
import { chipSetOf, type ChipStack } from '../../../../engine/chips';
import { integerSchema } from '../../../../engine/integer-schema';
import type { Cents } from '../../../../engine/money';
import type { Facts } from '../../../../engine/phrase';
import { oddsOn, winningsOn } from '../../rules/pay-table';
import { beatenByTriple, spotOf, wins } from '../../rules/spots';
import { betStack, rackChips } from '../chips';
import { defineMove, definePhase, judgeOf, spotSchema, type DutyOf } from '../phase';
import { paidAtFacts, spotFacts } from '../spot-facts';
import { betAt, replaceBet, type Bet, type SicBoState } from '../state';
import { payChips } from './handling';
import { checkReadable, resultOf, resultPhase } from './result';

// The dealer takes the losing bets, and then pays the winners.

const marks = {
  'winner-unpaid': { severity: 'critical', then: 'stopped', step: 'pay', criterion: 'pay', skill: 'shake' },
  'settled-early': { severity: 'major', then: 'stopped', step: 'result', criterion: 'key', skill: 'result' },
  'winner-taken': { severity: 'critical', then: 'stopped', step: 'take', criterion: 'pay', skill: 'losers' },
  'loser-left': { severity: 'critical', then: 'stopped', step: 'take', criterion: 'take', skill: 'losers' },
  'paid-early': { severity: 'major', then: 'stands', step: 'pay', criterion: 'take', skill: 'losers' },
  'loser-paid': { severity: 'critical', then: 'stopped', step: 'pay', criterion: 'take', skill: 'losers' },
  'wrong-pay': { severity: 'critical', then: 'stopped', step: 'pay', criterion: 'pay', skill: 'pay' },
} as const;

const duties = {
  take: { step: 'take', words: 'take', skill: 'losers' },
  pay: { step: 'pay', words: 'pay', skill: 'pay' },
  'pay-old': { step: 'pay', words: 'payOld' },
  finish: { step: 'pay', words: 'finish' },
  done: { step: 'pay', words: 'done' },
} as const;

const { slip, wasMarked, duty } = judgeOf({ ...marks, ...resultPhase.marks }, duties);

function winOf(state: SicBoState, bet: Bet): Cents {
  return winningsOn(state.house.pays, spotOf(bet.spot), state.dome.dice.faces, bet.sum);
}

function unsettled(state: SicBoState, won: boolean): Bet[] {
  return state.bets.filter((bet) => bet.paid === 0 && wins(spotOf(bet.spot), state.dome.dice.faces) === won);
}

/** Whether the dealer already tried to settle this bet, and was stopped and marked. */
function wasMissettled(state: SicBoState, { spot }: Bet): boolean {
  return (['winner-taken', 'loser-paid', 'wrong-pay'] as const).some((id) => wasMarked(state, id, betKey(state, spot)));
}

/** The last round's unpaid winner may lie on a spot that is bet on again. */
function betKey(state: SicBoState, spot: string): string {
  return `${state.dome.throws}/${spot}`;
}

/** A bet that is still to be settled, preferably one that the dealer has not tried. */
function firstLeft(state: SicBoState, won: boolean): Bet | undefined {
  const bets = unsettled(state, won);
  return bets.find((bet) => !wasMissettled(state, bet)) ?? bets[0];
}

function betFacts(state: SicBoState, bet: Bet): Facts {
  const win = winOf(state, bet);
  const odds = oddsOn(state.house.pays, spotOf(bet.spot), state.dome.dice.faces);
  return Object.assign(spotFacts(bet.spot), resultOf(state), { bet: bet.sum, win }, paidAtFacts(odds));
}

/** The bet on a spot, if it can be settled now. Otherwise the floor stops the dealer, or nothing happens. */
function toSettle(state: SicBoState, spot: string): Bet | null {
  const bet = betAt(state, spot);
  if (!bet || bet.paid > 0 || (state.dome.throw === 'shown' && !checkReadable(state, 'settle'))) return null;
  if (!state.lit) slip(state, 'settled-early', {}, { follows: wasMarked(state, 'wrong-key') });
  return state.lit ? bet : null;
}

function take(state: SicBoState, spot: string): void {
  const bet = toSettle(state, spot);
  if (!bet) return;
  const win = winOf(state, bet);
  if (win > 0)
    return slip(state, 'winner-taken', { ...betFacts(state, bet), cost: -win - bet.sum }, { of: betKey(state, spot) });
  if (state.chips) rackChips(state, betStack(state, bet), []);
  state.rack += bet.sum;
  replaceBet(state, spot, null);
}

function pay(state: SicBoState, spot: string, sum: Cents, chips?: ChipStack, placed?: Placing): void {
  if (state.chips && chips && !makesSum(chipSetOf(state.house), sum, chips)) return;
  const bet = toSettle(state, spot);
  if (!bet) return;
  const win = winOf(state, bet);
  const facts = { ...betFacts(state, bet), sum };
  if (win === 0) {
    const triple = beatenByTriple(spotOf(spot), state.dome.dice.faces) && { case: 'triple' };
    return slip(state, 'loser-paid', { ...facts, ...triple, cost: sum + bet.sum }, { of: betKey(state, spot) });
  }
  if (sum !== win)
    return slip(state, 'wrong-pay', { ...facts, cost: sum - win, ...unreadFacts(state) }, { of: betKey(state, spot) });
  const loser = firstLeft(state, false);
  if (loser) slip(state, 'paid-early', spotFacts(loser.spot), { follows: wasMissettled(state, loser) });
  payChips(state, bet, sum, chips, placed);
  state.rack -= sum;
  replaceBet(state, spot, { paid: sum });
}

/** False when the floor stops the dealer for leaving a bet on the layout unsettled. */
export function checkAllSettled(state: SicBoState): boolean {
  const loser = firstLeft(state, false);
  const winner = firstLeft(state, true);
  const old = state.dome.throw === 'old' && { case: 'old' };
  if (loser)
    slip(state, 'loser-left', { ...betFacts(state, loser), cost: loser.sum }, { follows: wasMissettled(state, loser) });
  else if (winner)
    slip(
      state,
      'winner-unpaid',
      { ...betFacts(state, winner), ...old, cost: -winOf(state, winner) },
      { of: state.dome.throws, follows: wasMissettled(state, winner) },
    );
  return !loser && !winner;
}

function finish(state: SicBoState): void {
  if (!state.lit || !checkAllSettled(state)) return;
  state.lit = null;
  state.complete = state.dome.throw === 'shown';
}

const moves = {
  take: defineMove({ spot: spotSchema }, (state, { spot }) => take(state, spot)),
  /** `sum` is the winnings in cents, without the stake. Real `chips` may be listed, with how they were `placed`. */
  pay: defineMove(
    { spot: spotSchema, sum: integerSchema(0, Number.MAX_SAFE_INTEGER), chips: stackSchema, placed: placingSchema },
    (state, { spot, sum, chips, placed }) => pay(state, spot, sum, chips, placed),
  ),
  /** Put the lights out, which ends the round. */
  finish: defineMove({}, finish),
};

type Duty = DutyOf<typeof moves>;

export const DONE: Duty = duty('done', []);

function due(state: SicBoState): Duty | null {
  if (!state.lit) return null;
  const old = state.dome.throw === 'old';
  const [losers, winners] = [unsettled(state, false), unsettled(state, true)];
  if (losers[0])
    return duty(
      'take',
      losers.map(({ spot }) => ({ type: 'take', spot })),
      betFacts(state, losers[0]),
    );
  if (!winners[0]) return old ? null : duty('finish', [{ type: 'finish' }]);
  const pays = winners.map((bet) => ({ type: 'pay', spot: bet.spot, sum: winOf(state, bet) }) as const);
  return duty(old ? 'pay-old' : 'pay', pays, betFacts(state, winners[0]));
}

export const settlingPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: { take: {}, pay: {} },
});

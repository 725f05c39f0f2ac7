import { memoizeLast } from '../../../engine/memoize';
import type { Cents } from '../../../engine/money';
import type { Fact } from '../../../engine/phrase';
import { fortuneHand } from '../rules/fortune';
import { plannedAt } from './players';
import type { Incident } from './scenario';
import type { PaiGowState, Plan, Player, Wager } from './state';

/** What one seat wins on a side bet. A `win` of 0 loses the `bet`. */
interface SideBetOutcome {
  readonly place: number;
  readonly bet: Cents;
  readonly win: Cents;
  /** A word for the cause, such as the hand that won. */
  readonly reason: string;
}

/** A side bet with chips of its own on the felt. It is settled at its seat, with the hand in view. */
interface StakedBet {
  readonly kind: 'staked';
  wagerOf(player: Player): Wager | null;
}

/** A payment that has no stake of its own. It is paid after the last seat. */
interface Bonus {
  readonly kind: 'bonus';
  /** The `case` of the `wrong-pay` mark for paying it to a seat that is owed none. */
  readonly unearnedCase: string;
}

type SideBetRules = (StakedBet | Bonus) & {
  /** The incident that plants a hand on which it pays. Asking for it makes the players place side bets. */
  readonly incident: Incident;
  /** Each seat that has this bet to settle, by the house's pay table. */
  outcomes(state: PaiGowState): SideBetOutcome[];
  isSettled(player: Player): boolean;
  /** Puts on the table how it was settled. */
  record(player: Player, settled: Wager): void;
};

/** In the order of settling. An id is stored in actions, and is also that of the bet's duty, criterion and skill. */
export const SIDE_BET_IDS = ['fortune', 'envy'] as const;
export type SideBet = (typeof SIDE_BET_IDS)[number];

export function earnsEnvy(state: PaiGowState, place: number): boolean {
  const bet = plannedAt(state, place)?.fortune ?? 0;
  return bet > 0 && bet >= (state.house.fortune?.envyFrom ?? Infinity);
}

/** The best Fortune hand at each seat. A Dragon Hand is left out, so it earns nobody Envy. */
const fortuneHandsOf = memoizeLast(({ players, hands }: Plan) =>
  players.map(({ place, fortune }) => ({ place, bet: fortune, hand: fortuneHand(hands[place] ?? []) })),
);

function fortuneOutcomes({ house: { fortune }, plan }: PaiGowState): SideBetOutcome[] {
  if (!fortune || plan.players.every((player) => player.fortune === 0)) return [];
  return fortuneHandsOf(plan)
    .filter(({ bet }) => bet > 0)
    .map(({ place, bet, hand }) => ({
      place,
      bet,
      win: hand ? bet * fortune.pays[hand].odds : 0,
      reason: hand ?? 'nothing',
    }));
}

function envyOutcomes(state: PaiGowState): SideBetOutcome[] {
  const {
    house: { fortune },
    plan,
  } = state;
  if (!fortune || plan.players.every((player) => player.fortune === 0)) return [];
  const seats = fortuneHandsOf(plan);
  const owedTo = (place: number): Cents =>
    seats.reduce((sum, other) => sum + (other.place !== place && other.hand ? fortune.pays[other.hand].envy : 0), 0);
  return seats
    .filter(({ place }) => earnsEnvy(state, place))
    .map(({ place }) => ({ place, bet: 0, win: owedTo(place), reason: 'envy' }))
    .filter(({ win }) => win > 0);
}

export const SIDE_BETS: Readonly<Record<SideBet, SideBetRules>> = {
  fortune: {
    kind: 'staked',
    incident: 'fortune-hand',
    outcomes: fortuneOutcomes,
    wagerOf: (player) => player.fortune,
    isSettled: (player) => Boolean(player.fortune?.result),
    record(player, settled) {
      player.fortune = settled;
    },
  },
  envy: {
    kind: 'bonus',
    incident: 'envy',
    outcomes: envyOutcomes,
    unearnedCase: 'noEnvy',
    isSettled: (player) => player.envyPaid > 0,
    record(player, { paid }) {
      player.envyPaid = paid;
    },
  },
};

export const SIDE_BET_INCIDENTS: readonly Incident[] = SIDE_BET_IDS.map((id) => SIDE_BETS[id].incident);

export function isBonus(wager: SideBet | 'main'): boolean {
  return wager !== 'main' && SIDE_BETS[wager].kind === 'bonus';
}

/** Whether chips of a side bet still wait to be settled, so that the seat's cards must stay on the table. */
export function hasOpenSideBet(player: Player): boolean {
  return Object.values(SIDE_BETS).some((rules) => rules.kind === 'staked' && rules.wagerOf(player)?.result === null);
}

/** The side bet that a mark's `wager` or `case` names, if it names one. */
export function sideBetNamed(fact: Fact | undefined): SideBet | undefined {
  return SIDE_BET_IDS.find((id) => {
    const rules = SIDE_BETS[id];
    return id === fact || (rules.kind === 'bonus' && rules.unearnedCase === fact);
  });
}

import { rollDice, type Throw } from '../../../engine/dice';
import type { RoundState } from '../../../engine/game';
import { initialRoundState } from '../../../engine/judge';
import type { Cents } from '../../../engine/money';
import { stream } from '../../../engine/random';
import { limitOf, oddsOn, winningsOn } from '../rules/pay-table';
import { spotOf, wins } from '../rules/spots';
import type { House } from './house';

export const STARTING_BALANCE: Cents = 100_000;

/** The chips on each spot that has any, in the order in which they went down. */
type Stakes = Readonly<Record<string, readonly Cents[]>>;

interface Outcome {
  readonly dice: Throw;
  /** The winnings on each winning bet, without its stake. */
  readonly wins: Readonly<Record<string, Cents>>;
  /** Winnings less losses. */
  readonly net: Cents;
  /** A pay at a fraction was rounded down to the smallest chip. */
  readonly rounded?: true;
}

/** The player's side, with play chips. Nothing here is judged, and it is never complete. */
export interface PlayerState extends RoundState {
  readonly house: House;
  readonly seed: string;
  readonly spins: number;
  /** What is in hand, and not on the layout. */
  readonly balance: Cents;
  readonly stakes: Stakes;
  readonly lastStakes: Stakes;
  /** The last spin, until the next change of bets. */
  readonly outcome: Outcome | null;
  /** Why the last move put no chip down. */
  readonly refused: 'limit' | 'balance' | null;
}

export type PlayerMove =
  | { readonly type: 'add'; readonly spot: string; readonly chip: Cents }
  | { readonly type: 'remove'; readonly spot: string }
  | { readonly type: 'spin' | 're-bet' | 'clear' | 'refill' };

export function sitDown(house: House, seed: string): PlayerState {
  const empty = { stakes: {}, lastStakes: {}, outcome: null, refused: null };
  return { ...initialRoundState(), ...empty, house, seed, spins: 0, balance: STARTING_BALANCE };
}

export function stakeOn(stakes: Stakes, spot: string): Cents {
  return (stakes[spot] ?? []).reduce((sum, chip) => sum + chip, 0);
}

export function staked(stakes: Stakes): Cents {
  return Object.keys(stakes).reduce((sum, spot) => sum + stakeOn(stakes, spot), 0);
}

/** Whether one of the buttons would do anything. */
export function isEnabled(
  { stakes, lastStakes, balance }: PlayerState,
  type: 'spin' | 're-bet' | 'clear' | 'refill',
): boolean {
  if (type === 'refill') return balance + staked(stakes) < STARTING_BALANCE;
  return staked(type === 're-bet' ? lastStakes : stakes) > 0;
}

/** Swaps what is on the layout for other stakes, if the balance can cover them. */
function restake(state: PlayerState, stakes: Stakes): PlayerState {
  const balance = state.balance + staked(state.stakes) - staked(stakes);
  if (balance < 0) return { ...state, refused: 'balance' };
  const held = Object.entries(stakes).filter(([, chips]) => chips.length > 0);
  return { ...state, balance, stakes: Object.fromEntries(held), outcome: null };
}

function spin(state: PlayerState): PlayerState {
  const { stakes, house } = state;
  const random = stream(state.seed, 'spin', state.spins);
  const dice: Throw = { faces: rollDice(random, 3), lie: 'flat', scatter: random() };
  const won = Object.keys(stakes)
    .filter((spot) => wins(spotOf(spot), dice.faces))
    .map((spot) => [spot, winningsOn(house.pays, spotOf(spot), dice.faces, stakeOn(stakes, spot))] as const);
  const rounded = won.some(([spot, win]) => {
    const { pays, to } = oddsOn(house.pays, spotOf(spot), dice.faces);
    return win * to < stakeOn(stakes, spot) * pays;
  });
  const returned = won.reduce((sum, [spot, win]) => sum + win + stakeOn(stakes, spot), 0);
  return {
    ...state,
    spins: state.spins + 1,
    balance: state.balance + returned,
    stakes: {},
    lastStakes: stakes,
    outcome: { dice, wins: Object.fromEntries(won), net: returned - staked(stakes), ...(rounded && { rounded }) },
  };
}

export function play(before: PlayerState, move: PlayerMove): PlayerState {
  const state: PlayerState = { ...before, refused: null, actions: before.actions + 1 };
  const { stakes } = state;
  if (move.type !== 'add' && move.type !== 'remove' && !isEnabled(state, move.type)) return state;
  switch (move.type) {
    case 'add':
      if (stakeOn(stakes, move.spot) + move.chip > limitOf(state.house.pays, spotOf(move.spot)))
        return { ...state, refused: 'limit' };
      return restake(state, { ...stakes, [move.spot]: [...(stakes[move.spot] ?? []), move.chip] });
    case 'remove': {
      const chips = stakes[move.spot];
      return chips ? restake(state, { ...stakes, [move.spot]: chips.slice(0, -1) }) : state;
    }
    case 'spin':
      return spin(state);
    case 're-bet':
      return restake(state, state.lastStakes);
    case 'clear':
      return restake(state, {});
    case 'refill':
      return { ...state, balance: STARTING_BALANCE - staked(stakes) };
  }
}

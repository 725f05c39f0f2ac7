import { dealsCardByCard, dealsStacks } from '../procedure/method';
import { STROKES } from '../procedure/phases/dealing';
import { betsOf } from '../procedure/side-bet-settings';
import { sideWager, type SideBet } from '../procedure/side-bets';
import { DEALER, placeBeingSet, placeDoing, PLACES, SEATS, type PaiGowState } from '../procedure/state';

/** The seats where somebody sits. A seat that only holds another player's bet is left out. */
export function seatedPlaces({ places }: PaiGowState): number[] {
  return SEATS.filter((place) => places[place]?.player?.owner === null);
}

/** Whose cards lie in the dealer's boxes. */
export function placeInFront({ bank }: PaiGowState): number {
  return bank?.handMoved ? bank.place : DEALER;
}

/** The place whose bet depends on the two hands being compared. When the banker's hand shows, it is the house's bet. */
export function comparedPlace({ showing, bank }: PaiGowState): number | null {
  return showing === bank?.place ? DEALER : showing;
}

/** Whether a player is holding their cards. The banker picks theirs up last, except in the `sets-early` incident. */
export function isHoldingCards(state: PaiGowState, place: number): boolean {
  const { player, hand } = state.places[place] ?? {};
  if (player?.owner !== null || !hand || hand.setting || placeBeingSet(state) === place || state.delivered < PLACES)
    return false;
  const early = placeDoing(state, 'sets-early');
  if (early !== null) return early === place;
  if (state.house.variant === 'face-up') return Boolean(state.places[DEALER]?.hand?.setting);
  return (
    place !== state.bank?.place ||
    seatedPlaces(state).every((seat) => seat === place || state.places[seat]?.hand?.setting !== null)
  );
}

export function poolIsOut({ bank, deck, places, delivered }: PaiGowState): boolean {
  return bank !== null && delivered === PLACES && (deck.at === 'holder' || places[DEALER]?.hand?.open !== false);
}

/** One of the things on the felt that can be paid. */
export interface Stake {
  readonly place: number;
  readonly bet?: SideBet;
}

export function stakeId({ place, bet }: Stake): string {
  return `${bet ?? 'bet'}-${place}`;
}

export function stakes({ places, bank, house }: PaiGowState): Stake[] {
  return places.flatMap(({ player }, place): Stake[] => [
    ...((place === DEALER ? bank?.houseBet : player && place !== bank?.place) ? [{ place }] : []),
    ...betsOf(house).flatMap(({ id }) => (sideWager(player, id) ? [{ place, bet: id }] : [])),
    ...(player?.envyButton ? [{ place, bet: 'envy' } as const] : []),
  ]);
}

/** Whether no card has been dealt from the deck yet. */
export function isDeckWhole(state: PaiGowState): boolean {
  return state.deck.strokes.length === 0 && state.delivered === 0;
}

/** Whether there are cards in hand and fewer than a full deal on the felt. */
export function isDealing(state: PaiGowState): boolean {
  return dealsStacks(state) && state.deck.at !== 'holder' && state.deck.strokes.length < STROKES;
}

/** The same where cards go one by one round the table, once there is a number to count from. */
export function isDealingRound(state: PaiGowState): boolean {
  const numbered = state.machine.number !== null || state.cup.throw === 'shown';
  return dealsCardByCard(state) && numbered && state.deck.strokes.length < STROKES;
}

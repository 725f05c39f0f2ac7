import { total } from '../../../engine/dice';
import type { Direction } from './house';
import { dealsCardByCard, usesDice } from './method';
import { bankerOf, PLACES, type PaiGowState } from './state';

/** The place reached by going `steps` places round the table. Places are numbered counter-clockwise. */
export function stepRound(from: number, steps: number, direction: Direction): number {
  const signed = direction === 'counter-clockwise' ? steps : -steps;
  return (((from + signed) % PLACES) + PLACES) % PLACES;
}

/** The place that a number counts to. The banker is 1, and empty seats and the dealer count too. */
export function countTo(number: number, banker: number, direction: Direction): number {
  return stepRound(banker, number - 1, direction);
}

/** 1, 8 and 15 end at the banker whichever way round they are counted. */
export function endsAtBanker(number: number): boolean {
  return number % PLACES === 1;
}

/** The numbers that count to a place: up to 18 with dice, up to 7 with a machine or a generator. */
export function countsAt(state: PaiGowState, place: number): number[] {
  const highest = usesDice(state) ? 18 : PLACES;
  const numbers: number[] = [];
  for (let number = 1; number <= highest; number++)
    if (countTo(number, bankerOf(state), state.house.count) === place) numbers.push(number);
  return numbers;
}

/** The dice total, or the number on the machine or the generator. */
export function numberShown(state: PaiGowState): number {
  return state.machine.number ?? total(state.cup.dice.faces);
}

/** Where the next hand belongs, or the next card in a deal that goes card by card. */
export function nextPlace(state: PaiGowState): number {
  const first = countTo(numberShown(state), bankerOf(state), state.house.count);
  const steps = dealsCardByCard(state) ? state.deck.strokes.length : state.delivered;
  return stepRound(first, steps, state.house.delivery);
}

import { checkBetsDown } from './bets';
import type { House } from '../house';
import { duty, slip, wasMarked, type Duty } from '../judge';
import type { Scenario } from '../scenario';
import { bankerOf, type Deck, type PaiGowState } from '../state';

type DeckMove = Deck['moves'][number];

/** Beyond this many, further moves change neither the verdict nor its wording. */
const MOST_MOVES_KEPT = 16;

export function shuffleOf(house: House, shuffle: Scenario['shuffle'], banked = false): readonly DeckMove[] {
  if (shuffle === 'machine') return ['riffle'];
  if (house.cut === 'none') return house.shuffle;
  return house.cut === 'banker-first' && banked ? [...house.shuffle, 'offer-cut', 'cut'] : [...house.shuffle, 'cut'];
}

export function dealBegun({ deck, machine }: PaiGowState): boolean {
  return deck.strokes.length > 0 || deck.at === 'machine' || machine.number !== null;
}

export function shuffle(state: PaiGowState, move: DeckMove): void {
  const { deck } = state;
  if (deck.at === 'machine' || deck.at === 'holder' || (move === 'offer-cut' && !state.bank)) return;
  if (dealBegun(state)) {
    const follows = wasMarked(state, 'shuffle-order');
    if (deck.cards > 5) slip(state, 'shuffle-order', { case: 'late' }, { of: 'late', follows });
    return;
  }
  checkBetsDown(state);
  deck.at = 'table';
  if (deck.moves.length < MOST_MOVES_KEPT) deck.moves = [...deck.moves, move];
}

/** A dealer who is marked for starting too soon may leave off, and then shuffle from the beginning. */
function begunAgain(state: PaiGowState, due: readonly DeckMove[]): boolean {
  const did = state.deck.moves;
  const twice = [...due.slice(0, Math.max(0, did.length - due.length)), ...due];
  return wasMarked(state, 'bets-not-down') && did.join() === twice.join();
}

export function checkShuffle(state: PaiGowState): void {
  const did = state.deck.moves;
  const due = shuffleOf(state.house, state.scenario.shuffle, state.bank !== null);
  if (did.join() === due.join() || begunAgain(state, due)) return;
  slip(state, 'shuffle-order', { did, due, ...(did.length === 0 && { case: 'none' }) });
}

export function shuffleDuty(state: PaiGowState): Duty | null {
  const moves = shuffleOf(state.house, state.scenario.shuffle, state.bank !== null);
  const done = state.deck.moves.length;
  const next = moves[done];
  if (!next || dealBegun(state)) return null;
  const off = state.deck.moves.some((move, i) => move !== moves[i]);
  const facts = {
    case: next,
    moves,
    nth: done + 1,
    of: moves.length,
    ...(off && { preface: 'shuffle' }),
    ...(next === 'offer-cut' && { place: bankerOf(state) }),
  };
  const id = state.scenario.shuffle === 'machine' ? 'machine-shuffle' : 'shuffle';
  return duty(
    'shuffle',
    id,
    [next === 'cut' || next === 'offer-cut' ? { type: next } : { type: 'shuffle', move: next }],
    facts,
  );
}

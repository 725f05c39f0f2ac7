import { defineMove, definePhase, judgeOf, placeSchema, type DutyOf } from '../phase';
import { dealBegun } from '../progress';
import { earnsEnvy } from '../side-bets';
import { SEATS, type PaiGowState } from '../state';

// Each Fortune bet that is large enough gets an Envy button before the deal.

const marks = {
  'envy-button': { severity: 'major', then: 'stopped', step: 'bets', criterion: 'envy', skill: 'envy' },
} as const;

const duties = {
  'envy-button': { step: 'bets', words: 'envyButton', skill: 'envy' },
} as const;

const { slip, duty } = judgeOf(marks, duties);

function wrongButtons(state: PaiGowState): number[] {
  return SEATS.filter((place) => (state.places[place]?.player?.envyButton ?? false) !== earnsEnvy(state, place));
}

function moveEnvyButton(state: PaiGowState, place: number): void {
  const player = state.places[place]?.player;
  if (player && state.house.fortune && !dealBegun(state)) player.envyButton = !player.envyButton;
}

/** False when the floor stops the deal for a button missing, or one not earned. */
export function checkEnvyButtons(state: PaiGowState): boolean {
  const [place] = wrongButtons(state);
  if (place === undefined) return true;
  const from = state.house.fortune?.envyFrom ?? 0;
  slip(state, 'envy-button', { case: earnsEnvy(state, place) ? 'missing' : 'unearned', place, from });
  return false;
}

const moves = {
  /** Put an Envy button down at a seat, or take it back. */
  envy: defineMove({ place: placeSchema }, (state, { place }) => moveEnvyButton(state, place)),
};

type Duty = DutyOf<typeof moves>;

function due(state: PaiGowState): Duty | null {
  const { fortune } = state.house;
  const places = fortune && !dealBegun(state) ? wrongButtons(state) : [];
  if (!fortune || places.length === 0) return null;
  const moves = places.map((place) => ({ type: 'envy', place }) as const);
  const earned = earnsEnvy(state, places[0] ?? 0);
  return duty('envy-button', moves, { from: fortune.envyFrom, ...(!earned && { case: 'back' }) });
}

export const envyButtonsPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {},
});

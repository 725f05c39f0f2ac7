import { defineMove, definePhase, judgeOf, placeSchema, type DutyOf } from '../phase';
import { plannedAt } from '../players';
import { dealBegun } from '../progress';
import { betsOf, listsEnvy, offersEnvy } from '../side-bet-settings';
import { betsEarningEnvy, earnsEnvy, LISTED_ENVY } from '../side-bets';
import { SEATS, type PaiGowState } from '../state';

// Each side bet with Envy that is large enough gets an Envy button before the deal.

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

/** The bet that earns a seat its button, or else one that could have. Fortune alone needs no name. */
function envyTerms(state: PaiGowState, place: number): { from: number; name?: string } {
  const { house } = state;
  const bet = betsEarningEnvy(house, plannedAt(state, place))[0] ?? betsOf(house).find(({ table }) => table.envyFrom);
  return { from: bet?.table.envyFrom ?? 0, ...(bet && listsEnvy(house) && { name: bet.table.name, ...LISTED_ENVY }) };
}

function moveEnvyButton(state: PaiGowState, place: number): void {
  const player = state.places[place]?.player;
  if (player && offersEnvy(state.house) && !dealBegun(state)) player.envyButton = !player.envyButton;
}

/** False when the floor stops the deal for a button missing, or one not earned. */
export function checkEnvyButtons(state: PaiGowState): boolean {
  const [place] = wrongButtons(state);
  if (place === undefined) return true;
  const [earned, terms] = [earnsEnvy(state, place), envyTerms(state, place)];
  const cause = earned ? 'missing' : 'unearned';
  slip(state, 'envy-button', { case: terms.name ? `${cause}Listed` : cause, place, ...terms });
  return false;
}

const moves = {
  /** Put an Envy button down at a seat, or take it back. */
  envy: defineMove({ place: placeSchema }, (state, { place }) => moveEnvyButton(state, place)),
};

type Duty = DutyOf<typeof moves>;

function due(state: PaiGowState): Duty | null {
  const places = !dealBegun(state) && offersEnvy(state.house) ? wrongButtons(state) : [];
  const [first] = places;
  if (first === undefined) return null;
  const moves = places.map((place) => ({ type: 'envy', place }) as const);
  const terms = envyTerms(state, first);
  const wording = earnsEnvy(state, first) ? terms.name && 'listed' : terms.name ? 'backListed' : 'back';
  return duty('envy-button', moves, { ...terms, ...(wording && { case: wording }) });
}

export const envyButtonsPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {},
});

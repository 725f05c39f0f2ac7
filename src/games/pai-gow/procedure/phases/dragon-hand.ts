import { countTo, numberShown, stepRound } from '../count';
import { defineMove, definePhase, judgeOf, placeSchema, ruleBookLine, speak, type DutyOf } from '../phase';
import { isDragon, newPlayer, plannedAt, startSetting } from '../players';
import { cupIsAway, timeToClear } from '../progress';
import { DEALER, PLACES, SLOTS, type PaiGowState } from '../state';
import { checkLateBet } from './betting';
import { checkStubDone } from './stub';

// Where the house has it, the dealer offers the hand at the first empty seat to each player in turn.

const marks = {
  'dragon-hand': { severity: 'major', then: 'stopped', step: 'dragon', criterion: 'dragon', skill: 'dragon' },
} as const;

const duties = {
  dragon: { step: 'dragon', words: 'dragon', criterion: 'dragon', skill: 'dragon' },
} as const;

const { slip, duty } = judgeOf(marks, duties);

declare module '../state' {
  interface PhaseMemory {
    /** The seats that have been offered the Dragon Hand. */
    readonly offered?: readonly number[];
  }
}

/**
 * The empty seat whose hand is still to be offered, if there is one. No Dragon Hand is offered while a player banks:
 * their chips were counted against the bets already down.
 */
export function dragonOnOffer(state: PaiGowState): number | null {
  const { house, scenario, memory, plan } = state;
  if (!house.dragonHand || state.bank || scenario.extent !== 'full' || state.delivered === 0) return null;
  const first = countTo(numberShown(state), DEALER, house.count);
  const place = SLOTS.map((i) => stepRound(first, i, house.delivery)).find(
    (at) => at !== DEALER && !plannedAt(state, at),
  );
  return place === undefined || isDragon(state, place) || memory.ofPhases.offered?.length === plan.players.length
    ? null
    : place;
}

/** Who may be asked next. The rules do not say where the offer starts, so both the hand and the dealer are accepted. */
function nextToAsk(state: PaiGowState, from: number): number[] {
  const after = (start: number): number =>
    SLOTS.map((i) => stepRound(start, i + 1, 'counter-clockwise')).find((place) => plannedAt(state, place)) ?? DEALER;
  const last = state.memory.ofPhases.offered?.at(-1);
  return last === undefined ? [...new Set([after(from), after(DEALER)])] : [after(last)];
}

function offer(state: PaiGowState, from: number, place: number): void {
  const planned = plannedAt(state, place);
  const spot = state.places[from];
  if (!planned || !spot?.hand) return;
  const due = dragonOnOffer(state);
  if (due === null || state.delivered < PLACES) return slip(state, 'dragon-hand', { case: 'none' }, { of: 'none' });
  if (from !== due) return slip(state, 'dragon-hand', { case: 'hand', place: from, due });
  const next = nextToAsk(state, from);
  if (!next.includes(place)) return slip(state, 'dragon-hand', { case: 'order', place, due: next.slice(0, 1) });
  if (!checkStubDone(state) || !checkLateBet(state)) return;
  const { ofPhases } = state.memory;
  state.memory.ofPhases = { ...ofPhases, offered: [...(ofPhases.offered ?? []), place] };
  speak(state, 'dealer', 'offerDragon');
  speak(state, place, planned.wantsDragon ? 'takesDragon' : 'passes');
  if (!planned.wantsDragon) return;
  spot.player = newPlayer({ bet: planned.stake, owner: place });
  state.memory.happened = [...state.memory.happened, `dragon:${from}`];
  if (state.memory.setAt.length > 0) startSetting(state);
}

/** False when the floor stops the dealer for passing over the Dragon Hand. */
export function checkDragonOffered(state: PaiGowState): boolean {
  const due = dragonOnOffer(state);
  if (due !== null) slip(state, 'dragon-hand', { case: 'missed', due });
  return due === null;
}

const moves = {
  /** Offer the hand that lies at `from` to the player at `place`. */
  offer: defineMove({ from: placeSchema, place: placeSchema }, (state, { from, place }) => offer(state, from, place)),
};

type Duty = DutyOf<typeof moves>;

function due(state: PaiGowState): Duty | null {
  const from = state.house.dragonHand && timeToClear(state) && cupIsAway(state) ? dragonOnOffer(state) : null;
  if (from === null) return null;
  const offers = nextToAsk(state, from).map((place) => ({ type: 'offer', from, place }) as const);
  return duty('dragon', offers, { from, ...(state.memory.ofPhases.offered && { case: 'next' }) });
}

export const dragonHandPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: { dragon: { notStarted: ({ memory }) => !memory.ofPhases.offered } },
  describe: (house) => (house.dragonHand ? [ruleBookLine('dragon', 'dragon')] : []),
});

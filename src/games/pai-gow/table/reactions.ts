import { between, stream } from '../../../engine/random';
import type { Mood } from '../../../felt/people/head';
import { bankerOf, SEATS, type PaiGowState } from '../procedure/state';
import { compare } from '../rules/compare-hands';
import { seatedPlaces } from './selectors';
import type { TableView } from './view';

// A reaction follows only from what the dealer has already done, so it gives no answer away and changes no mark.

type Remark = 'won' | 'lost' | 'pushed' | 'copy' | 'wrongTake' | 'wrongPush' | 'early' | 'short' | 'hurry';

export interface Reaction {
  readonly mood: Mood;
  readonly pose?: 'cheer' | 'shrug' | 'protest' | 'chin';
  /** What they say, and in which of its three wordings. */
  readonly says?: { readonly remark: Remark; readonly wording: number };
}

/** After each of these times without a move, in milliseconds, the players' patience is one step shorter. */
export const PATIENCE = [12_000, 25_000, 60_000];

/** How often each remark is made. */
const CHANCE: Readonly<Record<Remark, number>> = {
  won: 0.7,
  lost: 0.4,
  pushed: 0.25,
  copy: 0.8,
  wrongTake: 1,
  wrongPush: 1,
  early: 1,
  short: 0.7,
  hurry: 1,
};

function saying({ seed, deal }: PaiGowState, place: number, remark: Remark): Reaction['says'] {
  const random = stream(seed, 'reactions', deal, place, remark);
  return random() < CHANCE[remark] ? { remark, wording: between(random, 1, 3) } : undefined;
}

function ownerOf({ places }: PaiGowState, place: number): number {
  return places[place]?.player?.owner ?? place;
}

/** A player objects to a slip that would cost them money. Nobody mentions one in their favour. */
function toSlip(state: PaiGowState, place: number): Reaction | undefined {
  for (const { id, facts } of state.slips.map(({ mark }) => mark)) {
    if (typeof facts.place !== 'number' || ownerOf(state, facts.place) !== place) continue;
    const taking = facts.did === 'take' || facts.did === 'pool';
    const wronged = typeof facts.cost === 'number' && facts.cost < 0;
    if (id === 'wrong-result' && facts.case === 'unopened' && taking)
      return { mood: 'puzzled', pose: 'protest', says: saying(state, place, 'early') };
    if (id === 'wrong-result' && wronged && facts.did !== 'pay')
      return { mood: 'cross', pose: 'protest', says: saying(state, place, taking ? 'wrongTake' : 'wrongPush') };
    const says = id === 'wrong-pay' && wronged ? saying(state, place, 'short') : undefined;
    if (says) return { mood: 'puzzled', pose: 'shrug', says };
  }
  return undefined;
}

/** Whether the player would have done better, had a copy not gone to the bank. */
function lostByCopy(state: PaiGowState, place: number): boolean {
  const [own, bank] = [place, bankerOf(state)].map((each) => state.places[each]?.hand?.setting);
  if (!own || !bank || own.low.length !== 2 || state.house.variant !== 'standard') return false;
  const { high, low, foul } = compare(own, bank, state.house.wheel);
  return !foul && (high === 'copy' || low === 'copy');
}

function toResult(state: PaiGowState, place: number): Reaction | undefined {
  const { player, hand } = state.places[place] ?? {};
  if (!player?.result) return undefined;
  const fresh = state.showing === place && hand?.open === true;
  if (player.result === 'paid')
    return fresh ? { mood: 'delighted', pose: 'cheer', says: saying(state, place, 'won') } : { mood: 'pleased' };
  const dispute = fresh && lostByCopy(state, place) ? saying(state, place, 'copy') : undefined;
  if (dispute) return { mood: 'cross', pose: 'shrug', says: dispute };
  const says = fresh ? saying(state, place, player.result === 'tied' ? 'pushed' : 'lost') : undefined;
  return player.result === 'tied' ? { mood: 'calm', says } : { mood: 'sad', says, ...(fresh && { pose: 'chin' }) };
}

/** A beginner with a coach is given longer, and nobody hurries a dealer who is waiting for the players. */
function toWait({ state, options, waited = 0 }: TableView, place: number): Reaction | undefined {
  const steps = waited - Number(options.coached === true);
  if (steps < 1 || !options.interactive || state.complete || state.wakeAt !== null) return undefined;
  const seated = seatedPlaces(state);
  const first = between(stream(state.seed, 'patience', state.actions), 0, seated.length - 1);
  const turn = (seated.indexOf(place) + seated.length - first) % seated.length;
  if (turn === 0 && steps > 1) return { mood: 'cross', pose: 'shrug', says: saying(state, place, 'hurry') };
  return turn < steps * 2 ? { mood: 'bored', ...(turn % 2 === 0 && { pose: 'chin' }) } : undefined;
}

/** How the player in a seat takes what is going on. */
export function reactionAt(view: TableView, place: number): Reaction | undefined {
  const { state } = view;
  if (state.slips.length === 0) return toWait(view, place) ?? toResult(state, place);
  return toSlip(state, place) ?? (SEATS.some((seat) => toSlip(state, seat)) ? undefined : toResult(state, place));
}

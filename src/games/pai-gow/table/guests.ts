import { memoize } from '../../../engine/memoize';
import { between, stream } from '../../../engine/random';
import type { Point } from '../../../felt/geometry';
import type { Mood } from '../../../felt/people/head';
import { CAST_SIZE, lookOf, type Look } from '../../../felt/people/looks';
import type { PaiGowState } from '../procedure/state';

/** Who sits in a seat, as far as the eye can tell. */
export interface Guest {
  readonly look: Look;
  /** Something that a dealer has to notice. It shows whatever happens in the round. */
  readonly sign?: 'drunk' | 'distressed';
  /** This replaces the mood that the round would give them. */
  readonly mood?: Mood;
  /** They hold out a hand towards this point, with cash or chips. */
  readonly reach?: Point;
}

/** By place. A shift names its own guests, who stay from round to round. */
export type Guests = readonly (Guest | null | undefined)[];

const firstLook = memoize((seed: string) => between(stream(seed, 'looks'), 0, CAST_SIZE - 1));

export function guestAt({ state, guests }: { state: PaiGowState; guests?: Guests }, place: number): Guest {
  return guests?.[place] ?? { look: lookOf(firstLook(state.seed) + place) };
}

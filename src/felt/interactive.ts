import { atLeast, centre, contains, nearest, overlap, type Box, type Point } from './geometry';
import type { Sprite } from './picture';
import type { MenuItem } from './table';

/** What shows while a finger is down. */
export interface Feedback {
  /** The sprites of these groups follow the finger by this much. */
  readonly carried?: { readonly groups: readonly string[]; readonly by: Point; readonly angle?: number };
  readonly sprites?: readonly Sprite[];
}

/** One drag, from the moment that it is known not to be a tap. A drag that is cancelled is never released. */
export interface Gesture {
  move(to: Point): void;
  release(): void;
  feedback(): Feedback;
}

/** Something that can be handled. Its box is in table units. */
export interface Interactive {
  readonly id: string;
  readonly label: string;
  /** Heads its menu, where the label tells a screen reader something that the eye has to find for itself. */
  readonly title?: string;
  readonly box: Box;
  /** What a tap does: opens these moves, or acts at once. */
  readonly tap: readonly MenuItem[] | (() => void);
  /** What a long press or a right click does. */
  readonly longPress?: () => void;
  /** Quick taps on it each count. Elsewhere the second half of a double tap is dropped. */
  readonly repeats?: boolean;
  readonly drag?: (from: Point) => Gesture;
  /** A drag that begins on it is its own, whatever else claims that spot. */
  readonly unclaimed?: boolean;
}

/** What one part of a table adds to it. */
export interface Layer {
  readonly sprites: readonly Sprite[];
  readonly things: readonly Interactive[];
  /** Claims a drag by where it begins, ahead of any thing that lies there. */
  readonly claim?: (from: Point) => Gesture | undefined;
}

export const EMPTY_LAYER: Layer = { sprites: [], things: [] };

/** The least width and height of a target, in CSS pixels. */
export const TARGET = 44;

export function combine(layers: readonly Layer[]): Layer {
  // This runs many times for each move, and `flatMap` is several times slower than `concat`.
  return {
    sprites: EMPTY_LAYER.sprites.concat(...layers.map((layer) => layer.sprites)),
    things: EMPTY_LAYER.things.concat(...layers.map((layer) => layer.things)),
    claim: (from) => layers.map((layer) => layer.claim?.(from)).find(Boolean),
  };
}

/** A thing that is covered by less than this, in table units, can still be handled. */
const STILL_IN_REACH = 30;

/** Lays one part over another, whose things it puts out of reach wherever it covers them. */
export function overlay(top: Layer, below: Layer): Layer {
  const covered = (thing: Interactive): boolean =>
    top.things.some(({ box }) => overlap(box, thing.box) > STILL_IN_REACH);
  return {
    ...combine([{ ...below, things: below.things.filter((thing) => !covered(thing)) }, top]),
    claim: (from) => (top.things.some(({ box }) => contains(box, from)) ? undefined : below.claim?.(from)),
  };
}

export function findThing(layer: Layer, id: string): Interactive | undefined {
  return layer.things.find((thing) => thing.id === id);
}

/** The thing under a finger. Boxes grow to `target`, but never at the cost of a thing that is really touched. */
export function interactiveAt(things: readonly Interactive[], point: Point, target: number): Interactive | undefined {
  const near = things.filter((thing) => contains(atLeast(thing.box, target), point));
  const touched = near.filter((thing) => contains(thing.box, point));
  return nearest(touched.length > 0 ? touched : near, point, (thing) => centre(thing.box));
}

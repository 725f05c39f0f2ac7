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
  /** `at` is the time in milliseconds, where it is known. */
  move(to: Point, at?: number): void;
  release(): void;
  feedback(): Feedback;
}

export type Menu = Iterable<MenuItem>;

/** A menu that is made only when it is opened. A table has hundreds of menu items, and is composed after every move. */
export function lazyMenu(items: () => readonly MenuItem[]): Menu {
  return { [Symbol.iterator]: () => items().values() };
}

/** A thing on the table that can be tapped or dragged. Its box is in table units. */
export interface Interactive {
  readonly id: string;
  readonly label: string;
  /**
   * The heading of its menu, if not the label. A label can tell a screen reader what a sighted trainee must notice
   * unaided.
   */
  readonly title?: string;
  readonly box: Box;
  /** What a tap does: it opens this menu, or calls this function. */
  readonly tap: Menu | (() => void);
  /** What a long press or a right click does. */
  readonly longPress?: () => void;
  /** Every quick tap counts. Without this, the second tap of a double tap is ignored. */
  readonly repeats?: boolean;
  readonly drag?: (from: Point) => Gesture;
  /** What to tell the trainee when a drag of it makes no move, if not the game's usual note. */
  readonly missed?: () => string;
  /** A drag that begins on it always goes to it, even where a layer's `claim` covers that point. */
  readonly unclaimed?: boolean;
}

/** Some sprites to draw and some things to handle. A table is composed of many layers. */
export interface Layer {
  readonly sprites: readonly Sprite[];
  readonly things: readonly Interactive[];
  /** Takes a drag because of where it begins, before any thing that lies there. The dealing sweep needs this. */
  readonly claim?: (from: Point) => Gesture | undefined;
}

export const EMPTY_LAYER: Layer = { sprites: [], things: [] };

/** The least width and height of a target, in CSS pixels. */
export const MIN_TARGET_SIZE = 44;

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

/** Puts one layer on top of another. Things that the top layer covers can no longer be handled. */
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

/** The thing under a finger. Small boxes are enlarged to `target`, but a thing that is directly touched always wins. */
export function interactiveAt(things: readonly Interactive[], point: Point, target: number): Interactive | undefined {
  const near = things.filter((thing) => contains(atLeast(thing.box, target), point));
  const touched = near.filter((thing) => contains(thing.box, point));
  return nearest(touched.length > 0 ? touched : near, point, (thing) => centre(thing.box));
}

import { lerp } from '../../../../../felt/geometry';
import type { Grip, Joint } from './grips';

/** A place over the table: `x` is to the right, `y` is towards the dealer and `z` is up. The angle is in degrees. */
export type Spot = { readonly x: number; readonly y: number; readonly z: number; readonly angle: number };

/** `bend` lifts a near corner by that much: the right one if it is positive, and the left one if it is negative. */
export type CardPose = Spot & { readonly bend: number };
export type HandPose = Spot & { readonly grip: Grip };

/** One instant of a move. A card keeps its index from scene to scene. */
export type Scene = { readonly cards: readonly CardPose[]; readonly left: HandPose; readonly right: HandPose };

/** A part of a move that has one caption. */
export interface Stage {
  /** The scenes that it passes through, after the last scene of the stage before. */
  readonly scenes: readonly Scene[];
  /** The index of the scene that shows it best in a still picture. Without this, the last one does. */
  readonly still?: number;
  /** Each is the start, the bend and the tip of an arrow, in the picture's own units. */
  readonly arrows?: readonly (readonly [Joint, Joint, Joint])[];
  /** The cards are numbered. */
  readonly counted?: boolean;
}

export interface Routine {
  readonly start: Scene;
  readonly stages: readonly Stage[];
  /** A move that is made with the fingertips is shown closer. */
  readonly zoom?: number;
  readonly cutCard?: Spot;
  readonly discardHolder?: Spot;
}

export const CARD = { length: 106, width: 76 } as const;
/** The dealer looks down at a slant, which shortens the table. */
const SLANT = 0.8;

/** Where a point of a flat thing at `spot` is in the picture. */
export function project(spot: Spot, [x, y]: Joint = [0, 0], lift: number = 0): Joint {
  const turn = (spot.angle * Math.PI) / 180;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return [spot.x + x * cos - y * sin, (spot.y + x * sin + y * cos) * SLANT - spot.z - lift];
}

type Numbers = number | readonly Numbers[] | { readonly [key: string]: Numbers };

/** Blends two values of the same shape, number by number. */
function blend<T extends Numbers>(from: T, to: T, fraction: number): T {
  if (typeof from === 'number') return lerp(from, to as number, fraction) as T;
  const ends = to as Readonly<Record<string, Numbers>>;
  const parts = Object.entries<Numbers>(from).map(([key, part]): [string, Numbers] => [
    key,
    blend(part, ends[key] ?? part, fraction),
  ]);
  return (Array.isArray(from) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}

/** The picture when a stage has passed through this many of its scenes, which need not be a whole number. */
export function sceneAt({ start, stages }: Routine, stage: number, passed: number): Scene {
  const scenes = [stages[stage - 1]?.scenes.at(-1) ?? start, ...(stages[stage]?.scenes ?? [])];
  const at = Math.min(passed, scenes.length - 1);
  const eased = (1 - Math.cos((at % 1) * Math.PI)) / 2;
  return blend(scenes[Math.floor(at)] ?? start, scenes[Math.ceil(at)] ?? start, eased);
}

import type { Point } from './geometry';

export type Pen = CanvasRenderingContext2D;

/** Something to draw, in table units around its own middle. Equal keys must paint equal pictures. */
export interface Art {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  readonly paint: (pen: Pen) => void;
}

export interface Pose extends Point {
  readonly angle: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly alpha: number;
}

/** One piece of a picture. A sprite whose id lasts from one picture to the next glides to its new pose. */
export interface Sprite extends Point, Partial<Omit<Pose, keyof Point>> {
  readonly id: string;
  readonly art: Art;
  readonly depth: number;
  /** The thing that it moves with when that is dragged. */
  readonly group?: string;
  /** Where it comes from when it is new: a pose, or wherever another sprite was. Without this it fades in. */
  readonly from?: Partial<Pose> | string;
  /** Where it goes when it leaves the picture. Without this it fades out. */
  readonly exit?: Partial<Pose>;
  /** Its other side. A new sprite starts with this side up, and turns over. */
  readonly back?: Art;
  /** It jumps to its pose and does not glide. Anything under a finger needs this. */
  readonly instant?: boolean;
}

/** A short animation that leaves nothing behind, such as a riffle. */
export interface Effect {
  readonly sprite: Sprite;
  /** Evenly spaced changes to the sprite's pose. */
  readonly frames: readonly Partial<Pose>[];
  readonly duration: number;
  /** The id of a sprite that is hidden while the effect runs. */
  readonly hides?: string;
}

export const DEPTH = {
  room: -20,
  seated: -10,
  cloth: 0,
  print: 10,
  light: 20,
  chips: 100,
  cards: 200,
  people: 400,
  props: 500,
  controls: 600,
  carried: 1000,
  hint: 3000,
} as const;

export function poseOf(sprite: Sprite): Pose {
  const { x, y, angle = 0, scaleX = 1, scaleY = 1, alpha = 1 } = sprite;
  return { x, y, angle, scaleX, scaleY, alpha };
}

import { shadowed, withStops } from '../art/pen';
import { line, shape } from '../art/shapes';
import { angleTowards, clamp, distance, pointBetween, shift, type Point } from '../geometry';
import type { Art, Pen, Sprite } from '../picture';
import type { Look } from './looks';

export type Side = 1 | -1;
export type Grip = 'flat' | 'open' | 'point' | 'closed';

export interface Hand extends Point {
  readonly grip?: Grip;
}

/** From the shoulder to the elbow, and from there to the middle of the hand. */
const [UPPER, LOWER] = [54, 66];
export const ARM_LENGTH = UPPER + LOWER;
/** An arm that points towards the dealer looks shorter, down to this much of its length. */
const SHORTEST = 0.62;

/** Four fingers and a thumb, from the middle of the hand. */
const FINGERS: Readonly<Record<Grip, readonly string[]>> = {
  flat: ['M-6 2L-7 12', 'M-2 3L-2.5 16', 'M2 3L2 17', 'M6 2L6.5 15', 'M6-6L12 3'],
  open: ['M-6 2L-11 12', 'M-2 3L-4.5 17', 'M2 3L3 18', 'M6 2L10 15', 'M6-6L16 0'],
  point: ['M-6 2V6', 'M-2 3V8', 'M2 3V8', 'M6 2L5 21', 'M6-6L10 2'],
  closed: ['M-6 2V7', 'M-2 3V9', 'M2 3V10', 'M6 2V9', 'M6-6L11 3'],
};

function paintSleeve(pen: Pen, path: string, { coat }: Look): void {
  shadowed(pen, 3, 1, () => shape(pen, path, coat), 'rgba(0, 0, 0, 0.4)');
  shape(pen, path, withStops(pen.createLinearGradient(-10, 0, 10, 0), '#0003', '#fff2', '#0003'));
}

function upperArt(look: Look): Art {
  return {
    key: `upper-arm:${look.id}`,
    width: 22,
    height: UPPER + 20,
    paint: (pen) => paintSleeve(pen, 'M-10-27A10 10 0 0 1 10-27L9 27A9 9 0 0 1-9 27Z', look),
  };
}

/** A forearm and its hand, which point down the screen with the thumb to the right. */
export function forearmArt(look: Look, grip: Grip): Art {
  return {
    key: `forearm:${look.id}:${grip}`,
    width: 30,
    height: LOWER + 36,
    paint(pen) {
      pen.translate(0, LOWER / 2);
      const palm = 'M-5.5-18H5.5L8.5-5V4H-8.5V-5Z';
      shadowed(pen, 4, 2, () => shape(pen, palm, look.skin));
      for (const finger of FINGERS[grip]) {
        line(pen, finger, 'rgba(60, 25, 10, 0.5)', 5.2);
        line(pen, finger, look.skin, 4.2);
      }
      shape(pen, palm, look.skin);
      shape(pen, 'M-7-20H7V-13H-7Z', look.clothes === 'suit' ? '#f1ede4' : look.trim);
      paintSleeve(pen, 'M-9-66A9 9 0 0 1 9-66L7.5-17H-7.5Z', look);
    },
  };
}

export interface Arm {
  readonly id: string;
  readonly look: Look;
  readonly side: Side;
  readonly shoulder: Point;
  readonly hand: Hand;
  /** The elbow bends towards this point. */
  readonly outwards: Point;
  readonly scale: number;
  readonly depth: number;
}

/** An arm that bends at the elbow. It never stretches: the hand stops short of a point that is too far. */
export function armSprites({ id, look, side, shoulder, hand, outwards, scale, depth }: Arm): Sprite[] {
  const wanted = Math.max(1, distance(shoulder, hand));
  const span = clamp(wanted, 16 * scale, ARM_LENGTH * scale * 0.99);
  const end = pointBetween(shoulder, hand, span / wanted);
  const length = scale * clamp(span / (ARM_LENGTH * scale * 0.9), SHORTEST, 1);
  const [upper, lower] = [UPPER * length, LOWER * length];
  const bend = Math.acos(clamp((upper ** 2 + span ** 2 - lower ** 2) / (2 * upper * span), -1, 1));
  const elbowAt = (angle: number): Point => shift(shoulder, -Math.sin(angle) * upper, Math.cos(angle) * upper);
  const aim = angleTowards(shoulder, end);
  const [one, other] = [elbowAt(aim + bend), elbowAt(aim - bend)];
  const elbow = distance(one, outwards) < distance(other, outwards) ? one : other;
  const limb = (name: string, art: Art, from: Point, to: Point, above: number): Sprite => ({
    id: `${name}-${id}`,
    art,
    depth: depth + above,
    // The angle never crosses half a turn on the arm's own side, where a glide would spin the long way round.
    angle: unwound(angleTowards(from, to), side),
    scaleX: -side * scale,
    scaleY: length,
    ...pointBetween(from, to, 0.5),
  });
  return [
    limb('upper-arm', upperArt(look), shoulder, elbow, 0),
    limb('forearm', forearmArt(look, hand.grip ?? 'flat'), elbow, end, 2),
  ];
}

function unwound(angle: number, side: Side): number {
  return angle * side < -2.8 ? angle + side * 2 * Math.PI : angle;
}

import { memoizeByValue } from '../../engine/memoize';
import { distance, pointBetween, shift, type Point } from '../geometry';
import { DEPTH, type Sprite } from '../picture';
import { ARM_LENGTH, armSprites, type Hand, type Side } from './arm';
import { BODY_DROP, breadthAt, chestArt, seatedArt, standingArt } from './body';
import { headArt, type Mood } from './head';
import type { Look } from './looks';

interface Person {
  readonly id: string;
  readonly look: Look;
  readonly mood: Mood;
  /** The base of the neck, when they are upright. */
  readonly at: Point;
  readonly scale: number;
}

export interface Seated extends Person {
  /** From -1, facing the screen's left, to 1. */
  readonly turn: number;
  /** Where the hand on the screen's left is wanted, and the one on its right. */
  readonly hands: readonly [Hand, Hand];
  /** How far the head leans to one side, in radians. */
  readonly tilt?: number;
  /** How far they have sunk in their chair. Below 0, they rise from it. */
  readonly slump?: number;
  /** The depth of the arms, if they must be above something. */
  readonly depth?: number;
}

/** How far someone can lean over the table. */
const FARTHEST_LEAN = 62;
const HEAD_RISE = 27;
const SIDES = [-1, 1] as const;

function sizeOf({ look, scale }: Person): number {
  return look.age === 'young' ? scale * 0.84 : scale;
}

function neckOf({ at, look, scale, slump = 0 }: Seated): Point {
  return shift(at, 0, (slump + (look.age === 'young' ? 10 : 0)) * scale);
}

function shoulderOf(figure: Seated, side: Side): Point {
  const size = sizeOf(figure);
  return shift(neckOf(figure), side * 30 * breadthAt(figure.turn) * size, (15 - side * figure.turn * 2) * size);
}

/** How far the shoulders move, to bring the farther hand's place within reach. */
function leanOf(figure: Seated): Point {
  const size = sizeOf(figure);
  return figure.hands.reduce<Point>(
    (most, hand, index) => {
      const shoulder = shoulderOf(figure, index === 0 ? -1 : 1);
      const gap = distance(shoulder, hand);
      const by = Math.min(gap - ARM_LENGTH * size * 0.96, FARTHEST_LEAN * size);
      if (by <= Math.hypot(most.x, most.y)) return most;
      return shift(pointBetween(shoulder, hand, by / gap), -shoulder.x, -shoulder.y);
    },
    { x: 0, y: 0 },
  );
}

/**
 * Someone in a chair, whose body is behind the table. To reach far they lean over it, which takes one more sprite.
 * `bent` asks for that sprite in any case, so that all the frames of a reach have the same sprites.
 */
export function seatedSprites(figure: Seated, bent: boolean = false): Sprite[] {
  const { id, look, mood, turn, hands, tilt = 0, slump = 0, depth = DEPTH.people } = figure;
  const size = sizeOf(figure);
  const lean = leanOf(figure);
  const leaning = bent || lean.x !== 0 || lean.y !== 0;
  const seat = neckOf(figure);
  const neck = shift(seat, lean.x, lean.y);
  const sized = { scaleX: size, scaleY: size };
  // The back swings from the hips, after the shoulders.
  const back = { angle: lean.x / (95 * size), ...shift(seat, lean.x * 0.45, BODY_DROP * size + lean.y * 0.3) };
  const arms = SIDES.flatMap((side) => {
    const shoulder = shift(shoulderOf(figure, side), lean.x, lean.y);
    const outwards = shift(shoulder, (side - turn * 1.2) * 60, 50);
    const wanted = hands[side === 1 ? 1 : 0];
    // A hand with nothing to do slides forward with the shoulders.
    const hand = wanted.grip ? wanted : shift(wanted, lean.x * 0.85, lean.y * 0.85);
    return armSprites({ id: `${id}-${side}`, look, side, shoulder, hand, outwards, scale: size, depth });
  });
  const headSize = (size + figure.scale) / 2;
  const rise = (HEAD_RISE - Math.max(0, slump) * 0.6 - lean.y * 0.15) * headSize;
  return [
    { id: `body-${id}`, art: seatedArt(look, turn, leaning), depth: DEPTH.seated, ...sized, ...back },
    ...(leaning
      ? [{ id: `chest-${id}`, art: chestArt(look, turn), depth: depth - 0.5, from: seat, ...sized, ...neck }]
      : []),
    ...arms,
    {
      id,
      art: headArt(look, mood, turn),
      depth: depth + 1,
      angle: tilt,
      scaleX: headSize,
      scaleY: headSize,
      ...shift(neck, turn * 4 + Math.sin(tilt) * rise, -Math.cos(tilt) * rise),
    },
  ];
}

/** The same, for a table's picture. Most moves leave most people as they were. */
export const sitting = memoizeByValue(12, (figure: Seated): readonly Sprite[] => seatedSprites(figure));

/** Someone on their feet, facing the dealer. They are behind the table, unless a `depth` puts them before it. */
export function standingSprites(person: Person, depth: number = DEPTH.seated - 2): Sprite[] {
  const { id, look, mood, at } = person;
  const size = sizeOf(person);
  const sized = { scaleX: size, scaleY: size };
  return [
    { id: `body-${id}`, art: standingArt(look), depth, ...sized, ...shift(at, 0, 2 * BODY_DROP * size) },
    { id, art: headArt(look, mood, 0), depth: depth + 1, ...sized, ...shift(at, 0, -HEAD_RISE * size) },
  ];
}

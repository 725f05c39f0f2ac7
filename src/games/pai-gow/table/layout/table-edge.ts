import { distance, onPath, type Frame, type Point } from '../../../../felt/geometry';

interface Outline {
  readonly width: number;
  readonly height: number;
  /** Room left for the players, above and at the sides. */
  readonly top: number;
  readonly side: number;
  /** Below this line the sides run straight. */
  readonly shoulder: number;
}

/** 2 would be an ellipse. Squarer corners leave more felt. */
const SQUARENESS = 2.8;
const STEPS = 120;

function arc({ width, top, side, shoulder }: Outline): Point[] {
  const bend = (value: number): number => Math.sign(value) * Math.abs(value) ** (2 / SQUARENESS);
  return Array.from({ length: STEPS + 1 }, (_, step) => ({
    x: width / 2 - (width / 2 - side) * bend(Math.cos((Math.PI * step) / STEPS)),
    y: shoulder - (shoulder - top) * bend(Math.sin((Math.PI * step) / STEPS)),
  }));
}

export function edgeOf(outline: Outline): Point[] {
  const y = outline.height + 60;
  return [{ x: outline.side, y }, ...arc(outline), { x: outline.width - outline.side, y }];
}

/** Six seats, from the right. `insets` are how far along the arc the outer, middle and inner pairs sit, from each end. */
export function seatsOf(outline: Outline, insets: readonly number[], scale: number): Frame[] {
  const path = arc(outline);
  return [...insets.map((inset) => 1 - inset), ...insets.toReversed()].map((fraction) => {
    const [before, after] = [onPath(path, fraction - 0.03), onPath(path, fraction + 0.03)];
    return { ...onPath(path, fraction), angle: Math.asin((after.y - before.y) / distance(before, after)), scale };
  });
}

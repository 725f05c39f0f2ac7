import type { Throw } from '../../engine/dice';
import type { Point } from '../geometry';
import type { Pen } from '../picture';
import { fill, NIGHT, outline, oval, RED, roundedRect, withSavedPen, withStops } from './pen';
import { restingDice, type RestingDie } from './resting-dice';

type Vector = readonly [x: number, y: number, z: number];

/** The viewing angle, in radians. It is high enough to read the top faces, and low enough to see a die that leans. */
const ELEVATION = 0.8;
/** How much a circle on the table is flattened at that angle. */
export const FORESHORTENING = Math.sin(ELEVATION);

const CORNERS = [
  [-1, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
] as const;
const PIPS: Readonly<Record<number, readonly (readonly [number, number])[]>> = {
  1: [[0, 0]],
  2: CORNERS.slice(0, 2),
  3: [...CORNERS.slice(0, 2), [0, 0]],
  4: CORNERS,
  5: [...CORNERS, [0, 0]],
  6: [...CORNERS, [-1, 0], [1, 0]],
};

function turned([x, y, z]: Vector, { tilt, yaw }: RestingDie): Vector {
  const across = x * Math.cos(tilt) - z * Math.sin(tilt);
  const up = x * Math.sin(tilt) + z * Math.cos(tilt);
  return [across * Math.cos(yaw) - y * Math.sin(yaw), across * Math.sin(yaw) + y * Math.cos(yaw), up];
}

function project([x, y, z]: Vector): Point {
  return { x, y: -y * FORESHORTENING - z * Math.cos(ELEVATION) };
}

function nearness([, y, z]: Vector): number {
  return z * FORESHORTENING - y * Math.cos(ELEVATION);
}

/** The six faces, with opposite ones adding up to seven. */
function facesOf(top: number): { value: number; normal: Vector; u: Vector; v: Vector }[] {
  const [front = 1, side = 2] = [1, 2, 3].filter((value) => value !== top && value !== 7 - top);
  return [1, -1].flatMap((sign) => {
    const value = (pips: number): number => (sign > 0 ? pips : 7 - pips);
    return [
      { value: value(top), normal: [0, 0, sign], u: [1, 0, 0], v: [0, 1, 0] },
      { value: value(front), normal: [0, sign, 0], u: [1, 0, 0], v: [0, 0, 1] },
      { value: value(side), normal: [sign, 0, 0], u: [0, 1, 0], v: [0, 0, 1] },
    ] as const;
  });
}

export function paintPips(pen: Pen, value: number): void {
  const size = value === 1 ? 0.25 : value === 4 ? 0.125 : 0.098;
  const spacing = value === 4 ? 0.21 : 0.255;
  for (const [x, y] of PIPS[value] ?? []) {
    oval(pen, x * spacing, y * spacing, size);
    fill(pen, value === 1 || value === 4 ? RED : NIGHT);
  }
}

function paintDie(pen: Pen, die: RestingDie): void {
  const middle = project([die.x, die.y, die.z]);
  const seen = facesOf(die.face)
    .map(({ value, normal, u, v }) => ({
      value,
      normal: turned(normal, die),
      u: project(turned(u, die)),
      v: project(turned(v, die)),
    }))
    .filter(({ normal }) => nearness(normal) > 0.02);
  const onEachFace = (draw: (face: (typeof seen)[number]) => void): void => {
    for (const face of seen) {
      const out = project(face.normal);
      withSavedPen(pen, () => {
        pen.transform(face.u.x, face.u.y, face.v.x, face.v.y, middle.x + out.x / 2, middle.y + out.y / 2);
        draw(face);
      });
    }
  };
  // The body of the die shows between the faces, and looks like worn edges.
  onEachFace(() => {
    roundedRect(pen, 0, 0, 1, 1, 0.05);
    fill(pen, '#b9b09d');
    outline(pen, '#b9b09d', 0.02);
  });
  onEachFace(({ value, normal }) => {
    roundedRect(pen, 0, 0, 0.97, 0.97, 0.14);
    fill(pen, '#fffdf6');
    paintPips(pen, value);
    // The side faces are darkened, so that the top faces stand out.
    const away = 1 - Math.max(0, normal[2]) ** 2;
    roundedRect(pen, 0, 0, 0.97, 0.97, 0.14);
    fill(pen, `hsl(38 14% ${60 - normal[0] * 11}% / ${away * 0.68})`);
  });
}

/** Paints a throw as solid cubes, each `size` wide, around the middle of the tray's floor. */
export function paintThrow(pen: Pen, dice: Throw, size: number, missing: number = 0): void {
  paintResting(pen, restingDice(dice).slice(missing), size);
}

/** One die by itself, lying flat. */
export function paintLoneDie(pen: Pen, face: number, size: number): void {
  paintResting(pen, [{ face, x: 0, y: 0, z: 0.5, tilt: 0, yaw: 0.5 }], size);
}

function paintResting(pen: Pen, dice: readonly RestingDie[], size: number): void {
  const resting = dice.toSorted((a, b) => nearness([a.x, a.y, a.z]) - nearness([b.x, b.y, b.z]));
  withSavedPen(pen, () => {
    pen.scale(size, size);
    for (const { x, y } of resting) {
      withSavedPen(pen, () => {
        pen.scale(1, FORESHORTENING);
        oval(pen, x + 0.08, 0.08 - y, 1);
        fill(
          pen,
          withStops(pen.createRadialGradient(x + 0.08, 0.08 - y, 0.4, x + 0.08, 0.08 - y, 1), '#000a', '#0000'),
        );
      });
    }
    for (const die of resting) paintDie(pen, die);
  });
}

/** The lining that the dice lie on, in a cup or under a dome. */
export function paintVelvet(pen: Pen, y: number, radius: number, squash: number): void {
  oval(pen, 0, y, radius, radius * squash);
  fill(pen, withStops(pen.createRadialGradient(0, y, 0, 0, y, radius), '#2a5f9b', '#1d477a', '#0d2340'));
}

/** Identifies a throw in the key of a piece of art. */
export function throwKey(dice: Throw | null): string {
  return dice ? `${dice.faces.join('')}:${dice.lie}:${dice.scatter}` : 'covered';
}

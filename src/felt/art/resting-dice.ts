import type { Throw } from '../../engine/dice';
import { stream } from '../../engine/random';

/** A die one unit wide, in space: x to the right, y away from the viewer, z up. */
export interface RestingDie {
  readonly face: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** It is first tipped about the y axis, then turned about the z axis. */
  readonly tilt: number;
  readonly yaw: number;
}

export const TRAY_RADIUS = 2.35;

/** Where the dice of a throw lie in a round tray. No flat die is straight behind another, where it could look stacked. */
export function restingDice({ faces, lie, scatter }: Throw): RestingDie[] {
  const random = stream('rest', scatter);
  const vary = (size: number): number => (random() * 2 - 1) * size;
  const side = random() < 0.5 ? -1 : 1;
  const flat = (x: number, y: number, yaw: number = vary(0.7)): Omit<RestingDie, 'face'> => ({
    x,
    y,
    z: 0.5,
    tilt: 0,
    yaw,
  });
  const places = ((): Omit<RestingDie, 'face'>[] => {
    if (lie === 'stacked') {
      const under = flat(-0.75 * side, vary(0.3) - 0.3);
      const over = { ...under, x: under.x + vary(0.12), z: 1.5, yaw: under.yaw + 0.45 };
      return [under, flat(1.05 * side, vary(0.6)), over];
    }
    if (lie === 'cocked') {
      const tilt = 0.6 + vary(0.07);
      const yaw = vary(0.22);
      const prop = flat(0, -0.45, yaw);
      // One edge is on the tray, and the edge above it rests against the first die's side.
      const gap = side * (0.5 + (Math.sin(tilt) + Math.cos(tilt)) / 2);
      const z = (Math.sin(tilt) + Math.cos(tilt)) / 2;
      const leaning = { x: prop.x + gap * Math.cos(yaw), y: prop.y + gap * Math.sin(yaw), z, tilt: tilt * side, yaw };
      return [prop, flat(-1.35 * side, 0.55 + vary(0.2)), leaning];
    }
    const turn = (side * Math.PI) / 2 + vary(0.14);
    return faces.map((_, i) => {
      const angle = turn + (i * 2 * Math.PI) / faces.length;
      const radius = 1.36 + vary(0.07);
      return flat(Math.cos(angle) * radius, Math.sin(angle) * radius);
    });
  })();
  return places.map((place, i) => ({ ...place, face: faces[i] ?? 1 }));
}

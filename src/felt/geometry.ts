export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle, placed by its top left corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A local coordinate system: an origin, an angle in radians clockwise, and a scale. */
export interface Frame extends Point {
  readonly angle: number;
  readonly scale: number;
}

export const QUARTER_TURN = Math.PI / 2;
export const FULL_TURN = Math.PI * 2;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function shift(point: Point, x: number, y: number): Point {
  return { x: point.x + x, y: point.y + y };
}

export function pointBetween(from: Point, to: Point, fraction: number): Point {
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}

/** Where a point given in a frame lies on the table. */
export function pointInFrame(frame: Frame, x: number, y: number): Point {
  const cos = Math.cos(frame.angle) * frame.scale;
  const sin = Math.sin(frame.angle) * frame.scale;
  return shift(frame, x * cos - y * sin, x * sin + y * cos);
}

export function boxAt(middle: Point, width: number, height: number = width): Box {
  return { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
}

export function centre(box: Box): Point {
  return shift(box, box.width / 2, box.height / 2);
}

export function contains(box: Box, point: Point, margin: number = 0): boolean {
  const middle = centre(box);
  return (
    Math.abs(point.x - middle.x) <= box.width / 2 + margin && Math.abs(point.y - middle.y) <= box.height / 2 + margin
  );
}

export function atLeast(box: Box, size: number): Box {
  return boxAt(centre(box), Math.max(box.width, size), Math.max(box.height, size));
}

export function nearest<T>(items: readonly T[], point: Point, where: (item: T) => Point): T | undefined {
  return items.toSorted((a, b) => distance(where(a), point) - distance(where(b), point))[0];
}

/** The point at `fraction` of a path's length. */
export function onPath(path: readonly Point[], fraction: number): Point {
  const legs = path.slice(1).map((to, i) => ({ from: path[i] ?? to, to }));
  let left = fraction * legs.reduce((sum, leg) => sum + distance(leg.from, leg.to), 0);
  for (const { from, to } of legs) {
    const length = distance(from, to);
    if (length > 0 && left <= length) return pointBetween(from, to, left / length);
    left -= length;
  }
  return path.at(-1) ?? { x: 0, y: 0 };
}

/** How much two boxes overlap, in width or in height, whichever is less. It is negative when they are apart. */
export function overlap(a: Box, b: Box): number {
  return Math.min(
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  );
}

/** The angle from one point towards another, clockwise from straight down. */
export function angleTowards(from: Point, to: Point): number {
  return Math.atan2(from.x - to.x, to.y - from.y);
}

export function sameBox(a: Box, b: Box): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

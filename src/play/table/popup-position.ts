import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp, type Point } from '../../felt/geometry';
import type { Box, Handle } from '../../felt/table';

interface Size {
  readonly width: number;
  readonly height: number;
}

const GAP = 8;
const GRID_SIZE = 13;
const KEEP_CLEAR_WEIGHT = 50;

function inside(start: number, length: number, room: number): number {
  return Math.max(0, Math.min(Math.max(GAP, start), room - length - GAP));
}

function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Moves each point inside the stage, and returns the first with the lowest cost. */
function cheapest(points: readonly Point[], size: Size, stage: Size, cost: (box: Box) => number): Point {
  const { width, height } = size;
  return points
    .map(({ x, y }) => ({ x: inside(x, width, stage.width), y: inside(y, height, stage.height) }))
    .map((point) => ({ point, cost: cost({ x: point.x, y: point.y, width, height }) }))
    .reduce((best, each) => (each.cost < best.cost ? each : best)).point;
}

/** The corner in which calls and the floor are captioned. */
export const SPEECH: Box = { x: 0, y: 0, width: 250, height: 44 };

/** Where a menu goes: next to its object, and not over it. */
export function positionBeside(near: Box, size: Size, stage: Size): Point {
  const x = near.x + (near.width - size.width) / 2;
  const y = near.y + (near.height - size.height) / 2;
  const sides = [
    { x: near.x + near.width + GAP, y },
    { x: near.x - size.width - GAP, y },
    { x, y: near.y - size.height - GAP },
    { x, y: near.y + near.height + GAP },
  ];
  return cheapest(sides, size, stage, (box) => sharedArea(box, near));
}

/** Where a card goes: off the `keepClear` boxes, and over as few of the others as possible. */
export function positionClearOf(keepClear: readonly Box[], others: readonly Box[], size: Size, stage: Size): Point {
  const shares = Array.from({ length: GRID_SIZE }, (_, index) => index / (GRID_SIZE - 1));
  const points = shares.flatMap((down) =>
    shares.map((across) => ({ x: (stage.width - size.width) * across, y: (stage.height - size.height) * down })),
  );
  const hidden = (card: Box, boxes: readonly Box[]): number =>
    boxes.reduce((sum, box) => sum + sharedArea(card, box) / (box.width * box.height), 0);
  return cheapest(points, size, stage, (card) => KEEP_CLEAR_WEIGHT * hidden(card, keepClear) + hidden(card, others));
}

/** Gives a card the first of these CSS widths at which it hides the fewest `keepClear` boxes, and says where it goes. */
export function fitClearOf(
  card: HTMLElement,
  widths: readonly string[],
  keepClear: readonly Box[],
  others: readonly Box[],
  stage: Size,
): Point {
  const tries = widths.map((width) => {
    card.style.width = width;
    const size = { width: card.offsetWidth, height: card.offsetHeight };
    const at = positionClearOf(keepClear, others, size, stage);
    return { width, at, hidden: keepClear.filter((box) => sharedArea(box, { ...at, ...size }) > 0).length };
  });
  const best = tries.reduce((a, b) => (b.hidden < a.hidden ? b : a));
  card.style.width = best.width;
  return best.at;
}

/**
 * How to shrink and move a table so that its `boxes` lie in a smaller room, which has the same top left corner. With no
 * boxes, the whole table has to fit.
 */
export function fitBeside(boxes: readonly Box[], table: Size, room: Size): Point & { readonly scale: number } {
  const span = (axis: 'x' | 'y', side: keyof Size): [from: number, to: number] =>
    boxes.length === 0
      ? [0, table[side]]
      : [
          Math.min(...boxes.map((box) => box[axis])) - GAP,
          Math.max(...boxes.map((box) => box[axis] + box[side])) + GAP,
        ];
  const [across, down] = [span('x', 'width'), span('y', 'height')];
  const scale = Math.min(1, room.width / (across[1] - across[0]), room.height / (down[1] - down[0]));
  const offset = ([from, to]: [number, number], side: keyof Size): number => {
    const spare = room[side] - table[side] * scale;
    return spare > 0 ? spare / 2 : clamp((room[side] - (from + to) * scale) / 2, spare, 0);
  };
  return { x: offset(across, 'width'), y: offset(down, 'height'), scale };
}

/** Puts an element where `place` says within its offset parent, and again when either changes size. */
export function usePositioned<T extends HTMLElement>(
  place: (size: Size, stage: Size, element: T) => Point,
  inputs: readonly unknown[],
): RefObject<T | null> {
  const ref = useRef<T>(null);
  const latest = useRef(place);
  latest.current = place;
  useLayoutEffect(() => {
    const element = ref.current;
    const stage = element?.offsetParent;
    if (!element || !stage) return;
    const move = (): void => {
      const { x, y } = latest.current(
        { width: element.offsetWidth, height: element.offsetHeight },
        { width: stage.clientWidth, height: stage.clientHeight },
        element,
      );
      element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
    };
    move();
    const observer = new ResizeObserver(move);
    observer.observe(element);
    observer.observe(stage);
    return () => observer.disconnect();
  }, inputs);
  return ref;
}

/**
 * Positions a card over the table. It stays off the objects whose ids `mustSee` accepts and off `alsoClear`, and hides
 * as few of the other objects as it can. `wider` lists other widths that it may take, to stay clear.
 */
export function usePositionedClear<T extends HTMLElement>(
  handles: readonly Handle[],
  mustSee: (id: string) => boolean,
  inputs: readonly unknown[],
  alsoClear: readonly Box[] = [],
  wider: readonly string[] = [],
): RefObject<T | null> {
  return usePositioned<T>(
    (_, stage, card) => {
      const keepClear = handles.filter(({ id }) => mustSee(id)).map(({ box }) => box);
      const all = handles.map(({ box }) => box);
      return fitClearOf(card, ['', ...wider], [...keepClear, ...alsoClear], all, stage);
    },
    [...inputs, alsoClear.length],
  );
}

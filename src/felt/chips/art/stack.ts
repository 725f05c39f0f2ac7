import { restacked } from '../../../engine/chip-stacks';
import { pileSize, STACK_SIZE, type ChipSet, type ChipStack } from '../../../engine/chips';
import { memoizeByValue } from '../../../engine/memoize';
import { fill, IVORY, NIGHT, roundedRect, write } from '../../art/pen';
import { shift, type Point } from '../../geometry';
import type { Art, Pen } from '../../picture';
import { chipsOf, pilesOf, runsOf, type Run } from '../layout/piles';
import { chipsKey } from './looks';
import { paintChip, paintShadow, THICKNESS, TILT } from './paint-chip';

/** The smallest radius at which every chip is easy to count on a tablet, in table units. */
export const CHIP_RADIUS = 24;

/** Chips on the felt. */
export interface ChipsArt extends Art {
  /** How far below the art's middle the nearest chips stand. */
  readonly foot: number;
}

interface Heap {
  readonly chips: ChipStack;
  readonly spread: boolean;
  /** It stands for this many stacks like it. */
  readonly times?: number;
}

/** These are parts of a chip's radius. */
const [JOG, FAN, GAP] = [0.1, 0.74, 0.16];
/** Each pile's worth of a colour is set off by this much, so that the eye never counts more than five. */
const STEP = 0.34;
/** A spread chip leans on the one before it. */
const FAN_RISE = 0.05;

/** How far to the right each chip of a stack lies. */
function leansOf(chips: ChipStack): number[] {
  let [piles, inPile] = [0, 0];
  return chips.map((chip, row) => {
    if (row > 0 && (chip !== chips[row - 1] || inPile === pileSize(chip))) [piles, inPile] = [piles + 1, 0];
    return (piles % 2) * STEP + (inPile++ % 2) * JOG;
  });
}

function sizeOf({ chips, spread }: Heap, radius: number): { width: number; height: number } {
  const more = Math.max(0, chips.length - 1);
  return {
    width: radius * (2 + (spread ? more * FAN : Math.max(0, ...leansOf(chips)))),
    height: radius * (2 * TILT + THICKNESS + more * (spread ? FAN_RISE : THICKNESS)),
  };
}

function paintHeap(pen: Pen, heap: Heap, left: number, floor: number, set: ChipSet, radius: number): void {
  const { chips, spread, times } = heap;
  const leans = leansOf(chips);
  const places = chips.map((chip, row) => ({
    chip,
    x: left + radius * (1 + (spread ? row * FAN : (leans[row] ?? 0))),
    y: floor - radius * (TILT + row * (spread ? FAN_RISE : THICKNESS)),
  }));
  for (const { chip, x, y } of spread ? places : places.slice(0, 1)) paintShadow(pen, x, y, chip, set, radius);
  places.forEach(({ chip, x, y }, row) => paintChip(pen, x, y, chip, set, radius, row));
  if (!times) return;
  roundedRect(pen, left + radius, floor - radius, radius * 2, radius, radius / 2);
  fill(pen, NIGHT);
  write(pen, `×${times}`, left + radius, floor - radius, radius * 0.75, IVORY, radius * 1.8);
}

/** Lays heaps out from left to right, in as many lines as `room` needs. */
function heapsArt(heaps: readonly Heap[], set: ChipSet, radius: number, room: number): ChipsArt {
  const gap = radius * GAP;
  const lines: { heaps: { heap: Heap; left: number }[]; width: number; height: number }[] = [];
  for (const heap of heaps) {
    const { width, height } = sizeOf(heap, radius);
    const line = lines.at(-1);
    if (line && line.width + gap + width <= room) {
      line.heaps.push({ heap, left: line.width + gap });
      line.width += gap + width;
      line.height = Math.max(line.height, height);
    } else lines.push({ heaps: [{ heap, left: 0 }], width, height });
  }
  const width = Math.max(1, ...lines.map((line) => line.width));
  const height = Math.max(1, lines.reduce((sum, line) => sum + line.height + gap, 0) - gap);
  const names = lines.map((line) =>
    line.heaps.map(({ heap }) => `${chipsKey(heap.chips, set)}${heap.spread ? '~' : `*${heap.times ?? 1}`}`),
  );
  return {
    key: `heaps:${names.join('/')}:${radius}`,
    width,
    height,
    foot: height / 2 - radius * TILT,
    paint(pen) {
      let floor = -height / 2 - gap;
      for (const line of lines) {
        floor += line.height + gap;
        for (const { heap, left } of line.heaps) paintHeap(pen, heap, left - line.width / 2, floor, set, radius);
      }
    },
  };
}

/** Of more full stacks of one colour than this, one is drawn, with their number. */
const MOST_ALIKE = 3;

function stacksOf({ chip, count }: Run): Heap[] {
  const times = Math.floor(count / STACK_SIZE);
  if (times <= MOST_ALIKE) return split(chipsOf({ chip, count }), STACK_SIZE);
  const full = { chips: chipsOf({ chip, count: STACK_SIZE }), spread: false, times };
  return [full, ...split(chipsOf({ chip, count: count % STACK_SIZE }), STACK_SIZE)];
}

function split(stack: ChipStack, tallest: number): Heap[] {
  return Array.from({ length: Math.ceil(stack.length / tallest) }, (_, i) => ({
    chips: stack.slice(i * tallest, (i + 1) * tallest),
    spread: false,
  }));
}

/** A table asks for each of its stacks several times, to draw it and to find its place and its box. */
const keptStackArt = memoizeByValue(32, (stack: ChipStack, set: ChipSet, radius: number, tallest: number): ChipsArt =>
  stack.length > MOST_ALIKE * STACK_SIZE
    ? coloursArt(stack, set, radius)
    : heapsArt(split(stack, tallest), set, radius, Infinity),
);

/** A stack, seen from the side and a little above. Chips beyond `tallest` stand beside it. */
export function stackArt(
  stack: ChipStack,
  set: ChipSet,
  radius: number = CHIP_RADIUS,
  tallest: number = STACK_SIZE,
): ChipsArt {
  return keptStackArt(stack, set, radius, tallest);
}

/** A stack for each colour, highest first, in lines no wider than `room`. */
export function coloursArt(stack: ChipStack, set: ChipSet, radius: number = CHIP_RADIUS, room = Infinity): ChipsArt {
  const heaps = runsOf(restacked(stack)).flatMap(stacksOf);
  return heapsArt(heaps, set, radius, room);
}

/** The chips cut into piles with the last one spread, in lines no wider than `room`. */
export function provedArt(stack: ChipStack, set: ChipSet, radius: number = CHIP_RADIUS, room = Infinity): ChipsArt {
  const heaps = pilesOf(stack).map((pile) => ({ chips: chipsOf(pile), spread: pile.spread }));
  return heapsArt(heaps, set, radius, room);
}

/** A sprite's art and position, for chips that stand on a point of the felt. */
export function standing(art: ChipsArt, at: Point): Point & { readonly art: ChipsArt } {
  return { art, ...shift(at, 0, -art.foot) };
}

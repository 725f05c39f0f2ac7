import { chipSetOf, stackFor } from '../../../../engine/chips';
import { chipsFor, type Cents } from '../../../../engine/money';
import type { Facts } from '../../../../engine/phrase';
import { chipsArt } from '../../../../felt/art/chip';
import { buttonArt, captionArt } from '../../../../felt/art/controls';
import { stackArt, standing } from '../../../../felt/chips/art/stack';
import { tubeAt } from '../../../../felt/chips/strokes';
import { boxAt, centre, pointInFrame, shift, type Box, type Point } from '../../../../felt/geometry';
import type { Sprite } from '../../../../felt/picture';
import type { Showing } from '../../../../felt/showing';
import { DEALER } from '../../procedure/state';
import type { Layout } from '../layout/layout';
import { betAt, inView, rackChipAt, SEAT, seatOf } from '../layout/positions';
import { benchOf } from '../real-chips/bench';
import type { TableView } from '../view';
import { boxOf, ring, SHOWN, tag, words } from './figures';

const RADIUS = 21;
const PITCH = 2 * RADIUS + 3;
const HEIGHT = 172;
/** The most real chips that fit under a stack's count. */
const TALLEST = 4;
/** In these cases the chips are commission that the dealer collects, and not a pay. */
const COLLECTING = ['commission', 'unowed', 'missed', 'net', 'netUnowed', 'netMissed'];

/** A sum as one stack for each kind of chip. */
function stacksOf({ state }: TableView, sum: Cents): Cents[][] {
  const chips = state.chips ? stackFor(sum, chipSetOf(state.house)) : chipsFor(sum);
  return [...new Set(chips)].map((chip) => chips.filter((each) => each === chip));
}

function widthOf(view: TableView, sum: Cents): number {
  return Math.max(186, stacksOf(view, sum).length * PITCH + 20);
}

function chips(view: TableView, id: string, sum: Cents, at: Point, from?: (chip: Cents) => Point): Sprite[] {
  const { state } = view;
  return stacksOf(view, sum).flatMap((stack, index, stacks) => {
    const [chip = 0] = stack;
    const spot = shift(at, (index - (stacks.length - 1) / 2) * PITCH, 0);
    const drawn = state.chips
      ? standing(stackArt(stack.slice(0, TALLEST), chipSetOf(state.house), RADIUS), shift(spot, 0, 14))
      : { art: chipsArt(stack, RADIUS), ...spot };
    const pile = { id: `slip-${id}-${chip}`, depth: SHOWN + 1, from: from?.(chip), ...drawn };
    const count = { id: `${pile.id}-count`, art: captionArt(`×${stack.length}`, 18), depth: SHOWN + 1 };
    return [pile, { ...count, ...shift(spot, 0, -RADIUS - 16) }];
  });
}

/** In front of a bet, where its pay goes, and clear of the bet itself. */
function panelAt(layout: Layout, place: number, width: number): Box {
  if (place === DEALER) return inView(layout, boxAt(shift(betAt(layout, place), 0, -HEIGHT / 2 - 44), width, HEIGHT));
  const seat = seatOf(layout, place);
  const reach = Math.min(width / 2 / Math.abs(Math.sin(seat.angle)), HEIGHT / 2 / Math.abs(Math.cos(seat.angle)));
  return inView(layout, boxAt(pointInFrame(seat, 0, SEAT.pay - 6 + reach / seat.scale), width, HEIGHT));
}

/** The chips that were counted out. Those that are missing come from the rack, and any extra ones are set apart. */
export function showPay(view: TableView, table: readonly Sprite[], facts: Facts): Showing | undefined {
  const { layout, state } = view;
  const wellAt = (chip: Cents): Point => (state.chips ? tubeAt(benchOf(view), chip) : rackChipAt(layout, chip));
  const { sum = 0, cost, place } = facts;
  if (typeof sum !== 'number' || typeof cost !== 'number' || typeof place !== 'number' || cost === 0) return undefined;
  const collecting = COLLECTING.includes(String(facts.case));
  const due = collecting ? sum + cost : sum - cost;
  const [kept, gap, short] = [Math.min(sum, due), Math.abs(cost), due > sum];
  const [leftWidth, rightWidth] = [Math.max(widthOf(view, sum), widthOf(view, kept)), widthOf(view, gap)];
  const panel = panelAt(layout, place, leftWidth + rightWidth + 12);
  const left = shift(panel, leftWidth / 2 + 4, 66);
  const right = shift(panel, leftWidth + rightWidth / 2 + 2, 66);
  const base = [
    ...table,
    { id: 'slip-panel', art: buttonArt('', panel.width, panel.height, 'plain'), depth: SHOWN, ...centre(panel) },
  ];
  const yours = [
    ...chips(view, 'given', sum, left),
    tag(layout, 'given', words('given', { sum }), shift(left, 0, 40), 'plain', 18),
  ];
  const apart = [
    ...(short ? yours : chips(view, 'given', kept, left)),
    ...chips(view, 'gap', gap, right, (chip) => (short ? wellAt(chip) : left)),
    ring('gap', boxAt(shift(right, 0, -7), rightWidth - 10, 94), short ? 'right' : 'wrong'),
    tag(
      layout,
      'gap',
      words(short ? 'missing' : 'extra', { sum: gap }),
      shift(right, 0, 40),
      short ? 'right' : 'wrong',
      18,
    ),
  ];
  const total = words(collecting ? 'rightCommission' : 'rightPay', { sum: due });
  const verdict = tag(layout, 'due', total, shift(centre(panel), 0, HEIGHT / 2 - 24), 'right');
  return {
    beats: [
      [...base, ...yours],
      [...base, ...apart],
      [...base, ...apart, verdict],
    ],
    beatMs: 1100,
    boxes: [panel, ...[...apart, verdict].map(boxOf), boxAt(betAt(layout, place), 80)],
  };
}

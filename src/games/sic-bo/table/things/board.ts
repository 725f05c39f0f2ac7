import { memoizeByValue, memoizeEach } from '../../../../engine/memoize';
import { tagArt } from '../../../../felt/art/controls';
import { centre, clamp, type Box } from '../../../../felt/geometry';
import { DEPTH, type Art, type Sprite } from '../../../../felt/picture';
import type { House } from '../../procedure/house';
import { MACAU_KINDS, PARITY_KINDS, wins, type Spot } from '../../rules/spots';
import { clothArt } from '../art/furniture';
import { facesArt, figuresArt, legendArt, nameArt, paneArt, ringArt } from '../art/spot';
import type { Cell } from '../layout/board';
import { chipPositionIn } from '../layout/chip-position';
import type { Layout } from '../layout/layout';
import { describeSpot, limitText, oddsText, word } from '../words';

/** The lamps are wired to the console: they follow the dice that were keyed, not those in the dome. */
export function isLit({ spot }: Cell, keyed: readonly number[] | null): boolean {
  return keyed !== null && wins(spot, keyed);
}

const NAMED_KINDS = ['small', 'big', 'odd', 'even', 'any-triple', ...PARITY_KINDS] as const;

/** Macau's many extra spots are printed as figures. As dice they are too small and too alike to tell apart at a glance. */
function printOf({ kind, numbers }: Spot, room: Box, lit: boolean): Art {
  const named = NAMED_KINDS.find((each) => each === kind);
  if (named) return nameArt(word(`print.name.${named}`), word(`print.note.${named}`), room, lit);
  if (kind === 'total') return nameArt(numbers.join(), '', room, lit);
  return MACAU_KINDS.some((each) => each === kind) ? figuresArt(numbers, room, lit) : facesArt(numbers, room);
}

/** A total prints its own odds, so it has no legend and no name for one. */
function legendName({ kind }: Spot): string {
  return kind === 'total' ? '' : word(`print.name.${kind}`);
}

function printed({ pays }: House, cell: Cell, lit: boolean, staked: boolean): Sprite[] {
  const { spot, box, face } = cell;
  const terms = face.height < box.height ? [oddsText(pays, spot), limitText(pays, spot)] : [];
  const room = staked ? chipPositionIn(cell).print : face;
  const lamp = { id: `lamp-${spot.id}`, art: paneArt(box, terms, true), depth: DEPTH.print + 1, ...centre(box) };
  return [
    { id: `pane-${spot.id}`, art: paneArt(box, terms, false), depth: DEPTH.print, ...centre(box) },
    ...(lit ? [lamp] : []),
    { id: `print-${spot.id}`, art: printOf(spot, room, lit), depth: DEPTH.light, ...centre(room) },
  ];
}

/** A move changes one spot or two of about a hundred, so each keeps its last sprites. */
const printerOf = memoizeEach((cell: Cell) =>
  memoizeByValue(1, (house: House, lit: boolean, staked: boolean) => printed(house, cell, lit, staked)),
);

/** The felt and the layout on it. `staked` are the spots that hold chips. */
export function boardSprites(
  layout: Layout,
  house: House,
  keyed: readonly number[] | null,
  staked: readonly string[],
): Sprite[] {
  const { cells, legends } = layout.boardFor(house);
  return [
    { id: 'cloth', art: clothArt(layout), depth: DEPTH.cloth, x: layout.width / 2, y: layout.height / 2 },
    ...legends.map(({ spot, box }) => ({
      id: `legend-${spot.id}`,
      art: legendArt(legendName(spot), oddsText(house.pays, spot), limitText(house.pays, spot), box),
      depth: DEPTH.print,
      ...centre(box),
    })),
    ...cells.flatMap((cell) => printerOf(cell)(house, isLit(cell, keyed), staked.includes(cell.spot.id))),
  ];
}

export function ring(id: string, { box }: Cell, ticked: boolean = false): Sprite {
  return { id, art: ringArt(box, ticked), depth: DEPTH.light - 1, ...centre(box) };
}

/** A spot's name, odds and limit, on a plate above it. */
export function spotTag({ width }: Layout, house: House, cell: Cell): Sprite[] {
  const art = tagArt(describeSpot(house.pays, cell.spot));
  const scale = Math.min(1, (width - 8) / art.width);
  const half = (art.width * scale) / 2 + 4;
  const at = { x: clamp(centre(cell.box).x, half, width - half), y: cell.box.y - art.height / 2 - 2 };
  const id = `tag-${cell.spot.id}`;
  return [ring(`${id}-ring`, cell), { id, art, depth: DEPTH.props, scaleX: scale, scaleY: scale, ...at }];
}

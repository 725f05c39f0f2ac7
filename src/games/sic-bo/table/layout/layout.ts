import { CHIPS, type Cents } from '../../../../engine/money';
import { memoizeLast } from '../../../../engine/memoize';
import { boxAt, centre, shift, type Box, type Point } from '../../../../felt/geometry';
import { PLAYERS } from '../../procedure/state';
import { spotsOf, type Offer } from '../../rules/bets';
import type { Spot } from '../../rules/spots';
import { layBoard, type Board } from './board';
import { around, columns, grid, rows, splitNamed } from './split-box';

type Tray = Readonly<Record<'sum' | 'pay' | 'tens' | 'undo' | 'clear', Box>>;

type BenchBoxes = Readonly<Record<'floor' | 'pay' | 'undo' | 'clear', Box>>;

/** Where everything lies, in table units. The players are along the top, and the dealer's things along the bottom. */
export interface Layout {
  readonly unit: number;
  readonly width: number;
  readonly height: number;
  readonly area: Box;
  readonly boardFor: (offer: Offer) => Board;
  readonly dome: Box;
  readonly clasps: readonly Box[];
  readonly shaker: Box;
  readonly lidRest: Box;
  readonly closeUp: Box;
  readonly sign: Box;
  readonly bell: Box;
  readonly console: Readonly<Record<'announce' | 'key' | 'finish', Box>>;
  readonly rack: Box;
  readonly tray: Tray;
  /** With real chips, these take the place of the tray. */
  readonly bench: BenchBoxes;
  /** The buttons of the player's side, which take the place of the bell, the console and the tray. */
  readonly player: Readonly<Record<'spin' | 're-bet' | 'clear' | 'remove', Box>>;
}

/** The smallest size at which every spot of the Macau layout is 44 units square. On a phone the spots are smaller. */
const LEAST = { landscape: [1024, 620], portrait: [768, 850], phone: [1024, 540] } as const;
const PHONE_HEIGHT = 450;
const MARGIN = 12;
const PLAYERS_EDGE = 44;
const TIER = 144;
const RACK = 54;
const GAP = 6;
const STATIONS = { shaker: 188, lidRest: 80, closeUp: 196, bell: 92, console: 112 };

type Stations = Pick<Layout, 'dome' | 'clasps' | 'shaker' | 'lidRest' | 'closeUp' | 'sign' | 'bell' | 'console'>;

function stations(tier: Box): Stations {
  const { shaker, lidRest, closeUp, bell, console } = splitNamed(columns, tier, STATIONS, GAP);
  const dome = boxAt(shift(centre(shaker), 0, -22), 98, 100);
  return {
    dome,
    clasps: [-1, 1].map((side) => boxAt(shift(centre(dome), side * 71, 24), 44, 56)),
    shaker: boxAt(shift(centre(shaker), 0, 50), 98, 44),
    lidRest: boxAt(centre(lidRest), lidRest.width, 100),
    closeUp,
    ...splitNamed(rows, bell, { sign: 62, bell: 76 }, GAP),
    console: splitNamed(rows, console, { announce: 1, key: 1, finish: 1 }, 4),
  };
}

function besideStations(strip: Box): { tier: Box; rack: Box; tray: Tray } {
  const { tier, money } = splitNamed(columns, strip, { tier: 692, money: 302 }, GAP);
  const { upper, lower, rack } = splitNamed(rows, money, { upper: 44, lower: 44, rack: 52 }, 2);
  const tray = {
    ...splitNamed(columns, upper, { sum: 2, pay: 1 }, 4),
    ...splitNamed(columns, lower, { tens: 1, undo: 1, clear: 1 }, 4),
  };
  return { tier, rack, tray };
}

function belowStations(strip: Box): { tier: Box; rack: Box; tray: Tray } {
  const { tier, money } = splitNamed(rows, strip, { tier: TIER, money: RACK }, GAP);
  const { rack, ...tray } = splitNamed(
    columns,
    money,
    { rack: 306, sum: 132, tens: 66, undo: 70, clear: 70, pay: 80 },
    4,
  );
  return { tier, rack, tray };
}

export function layOut(pixelsWide: number, pixelsHigh: number): Layout {
  const upright = pixelsHigh > pixelsWide;
  const [leastWide, leastHigh] = LEAST[upright ? 'portrait' : pixelsHigh < PHONE_HEIGHT ? 'phone' : 'landscape'];
  const unit = Math.min(pixelsWide / leastWide, pixelsHigh / leastHigh);
  const [width, height] = [pixelsWide / unit, pixelsHigh / unit];
  const stripHeight = upright ? TIER + GAP + RACK : TIER;
  const strip = { x: MARGIN, y: height - stripHeight - 4, width: width - 2 * MARGIN, height: stripHeight };
  const area = { ...strip, y: PLAYERS_EDGE, height: strip.y - GAP - PLAYERS_EDGE };
  const { tier, rack, tray } = upright ? belowStations(strip) : besideStations(strip);
  const boardOf = memoizeLast((spots: readonly Spot[]) => layBoard(spots, area, upright));
  const boardFor = (offer: Offer): Board => boardOf(spotsOf(offer));
  const dealers = stations(tier);
  const { spin, rest } = splitNamed(rows, around(dealers.sign, dealers.console.finish), { spin: 3, rest: 2 }, GAP);
  const player = {
    spin,
    ...splitNamed(columns, rest, { 're-bet': 1, clear: 1 }, GAP),
    remove: around(tray.tens, tray.clear),
  };
  const bench = upright
    ? { ...tray, floor: around(tray.sum, tray.tens) }
    : { floor: around(tray.sum, tray.pay), undo: tray.tens, clear: tray.undo, pay: tray.clear };
  return { unit, width, height, area, boardFor, rack, tray, bench, player, ...dealers };
}

export function wellOf({ rack }: Layout, chip: Cents): Box {
  return grid(rack, CHIPS.length, 1)[CHIPS.indexOf(chip)] ?? rack;
}

/** The players stay away from the top left corner, where speech is shown. */
export function seatOf({ width }: Layout, player: number): Point {
  return { x: width * (0.3 + (0.6 * player) / (PLAYERS - 1)), y: 12 };
}

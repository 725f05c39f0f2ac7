import { restacked } from '../../../../engine/chip-stacks';
import { chipSetOf, stackFor, stackValue, type ChipStack } from '../../../../engine/chips';
import { DOLLAR, type Cents } from '../../../../engine/money';
import { between, pick, stream, type Random } from '../../../../engine/random';
import type { House } from '../../procedure/house';
import { SEATS } from '../../procedure/state';
import { book } from './job';
import { bettingChip } from './buy-in';
import { LEGAL_AGE } from './players';
import type { Guest, ShiftState, Sign } from './state';

// The players of a shift: how they come and go, and the cash and chips that they put down.

const NOTES: readonly Cents[] = [100, 50, 20, 10].map((note) => note * DOLLAR);
const BUY_INS = [60, 100, 100, 120, 140, 150, 160, 200, 200, 240, 300, 400];
/** No more cash than can be spread on the felt. */
const MOST_CASH = 2000 * DOLLAR;
/** No more chips in one exchange than a dealer can prove at a glance. */
const MOST_SMALLER = 25;

export function dayIn(random: Random, year: number): string {
  const two = (most: number): string => String(between(random, 1, most)).padStart(2, '0');
  return `${year}-${two(12)}-${two(28)}`;
}

export function freeSeats({ shift }: ShiftState): number[] {
  return SEATS.filter((seat) => !shift.guests.some(({ place }) => place === seat));
}

interface Arrival {
  readonly chips?: Cents;
  readonly sign?: Sign;
  readonly underAge?: boolean;
}

/** Seats a newcomer, and returns their seat. There must be a free one. */
export function arrive(state: ShiftState, random: Random, { chips = 0, sign, underAge }: Arrival = {}): number {
  const { shift } = state;
  const place = pick(random, freeSeats(state));
  const age = underAge ? LEGAL_AGE - between(random, 2, 3) : LEGAL_AGE + between(random, 2, 6);
  const born = sign === 'young' && { born: dayIn(random, parseInt(shift.today) - age) };
  shift.arrivals += 1;
  shift.guests = [...shift.guests, { id: shift.arrivals, place, chips, sign: sign ?? null, leaving: false, ...born }];
  book(state, 'arrived', chips);
  return place;
}

export function depart(state: ShiftState, leaves: (guest: Guest) => boolean): void {
  for (const guest of state.shift.guests.filter(leaves)) book(state, 'departed', guest.chips);
  state.shift.guests = state.shift.guests.filter((guest) => !leaves(guest));
}

/** What a player comes with from another table. */
export function bankroll(random: Random, { limits }: House): Cents {
  return Math.ceil((Math.max(limits.min, 5 * DOLLAR) * between(random, 24, 60)) / (5 * DOLLAR)) * 5 * DOLLAR;
}

/** The notes of a buy-in, largest first. They are not always the fewest. */
export function cashFor(random: Random, { limits }: House): Cents[] {
  const scale = Math.max(1, Math.round(limits.min / (10 * DOLLAR)));
  const sum = Math.min(MOST_CASH, pick(random, BUY_INS) * DOLLAR * scale);
  const small = Math.min(sum, pick(random, [0, 60, 100, 100, 200]) * DOLLAR);
  const notesOf = (part: Cents, notes: readonly Cents[]): Cents[] =>
    stackFor(
      part,
      notes.toReversed().map((value) => ({ value, colour: 'green' })),
    );
  return [...restacked([...notesOf(sum - small, NOTES), ...notesOf(small, NOTES.slice(2))])];
}

/** The values from $1 up that the next smaller chips can make without a tower, with those smaller chips. */
function breakable(house: House, most: Cents): { chip: Cents; smaller: ChipStack }[] {
  const set = chipSetOf(house);
  return set
    .map(({ value }, at) => ({ chip: value, smaller: stackFor(value, set.slice(0, at)) }))
    .filter(({ chip, smaller }) => chip <= most && stackValue(smaller) === chip && smaller.length <= MOST_SMALLER);
}

/** The one large chip that a player with this much would like changed, if they have one. */
export function chipToChange(house: House, has: Cents): Cents | undefined {
  return breakable(house, has).at(-1)?.chip;
}

/** The small chips that a leaver with this much would colour up. They keep what does not make a larger chip. */
export function chipsToColourUp({ house, shift }: ShiftState, { id, chips: has }: Guest): ChipStack {
  const [largest, next] = breakable(house, has).toReversed();
  if (!largest) return [];
  const random = stream(shift.seed, 'colour-up', id);
  const count = Math.min(Math.floor(has / largest.chip), 3, Math.floor(MOST_SMALLER / largest.smaller.length));
  const chips = Array.from({ length: count }, () => largest.smaller).flat();
  const brokenCount = next && next.chip >= 5 * DOLLAR && next.smaller.length <= 5 ? between(random, 1, 3) : 0;
  let broken = 0;
  return restacked(chips.flatMap((chip) => (chip === next?.chip && broken++ < brokenCount ? next.smaller : [chip])));
}

/** A tip, or a bet for the dealer: one chip to bet with, or a few dollars. */
export function tipFrom(random: Random, house: House): ChipStack {
  const chip = bettingChip(chipSetOf(house), 0);
  return pick(random, [[chip], [chip], [DOLLAR], [DOLLAR, DOLLAR]]);
}

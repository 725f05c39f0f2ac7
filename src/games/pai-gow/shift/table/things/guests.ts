import { chipSetOf } from '../../../../../engine/chips';
import type { Cents } from '../../../../../engine/money';
import { between, stream } from '../../../../../engine/random';
import { stackArt, standing } from '../../../../../felt/chips/art/stack';
import { pointInFrame } from '../../../../../felt/geometry';
import type { Interactive, Layer } from '../../../../../felt/interactive';
import { CAST_SIZE, lookOf, youngLookOf } from '../../../../../felt/people/looks';
import { DEPTH, type Sprite } from '../../../../../felt/picture';
import type { MenuItem } from '../../../../../felt/table';
import { betsOf } from '../../../procedure/side-bet-settings';
import { sideWager } from '../../../procedure/side-bets';
import { SEATS } from '../../../procedure/state';
import type { Guests } from '../../../table/guests';
import { railChipsAt } from '../../../table/layout/chairs';
import { seatOf } from '../../../table/layout/positions';
import { placeName } from '../../../table/view';
import { usualBuyIn } from '../../procedure/buy-in';
import { REMARKS } from '../../procedure/moves';
import type { Guest, ShiftState } from '../../procedure/state';
import { heldAt } from '../spots';
import { choice, word, type ShiftView } from '../view';

const RAIL_CHIP = 10;
const TALLEST = 14;
/** The chips stand against the inside of the rail. */
const INSIDE_RAIL = 24;

/** How each seat's player looks, for Pai Gow's own table to draw. */
export function looksOf({ state: { shift }, layout }: ShiftView): Guests {
  const first = between(stream(shift.seed, 'looks'), 0, CAST_SIZE - 1);
  return [0, ...SEATS].map((seat) => {
    const guest = shift.guests.find(({ place }) => place === seat);
    if (!guest) return null;
    const { id, sign } = guest;
    const reach = shift.job?.heldOut && shift.job.place === seat && { reach: heldAt(layout, seat) };
    if (sign === 'young') return { look: youngLookOf(first + id), ...reach };
    return { look: lookOf(first + id), ...(sign && { sign }), ...reach };
  });
}

/** The part of a player's chips that stands in their circles: their bets, and what those have been paid. */
function onTheFelt({ places, house }: ShiftState, place: number): Cents {
  const player = places[place]?.player;
  if (!player || player.betting) return 0;
  const wagers = [player, ...betsOf(house).map(({ id }) => sideWager(player, id))];
  return wagers.reduce((sum, wager) => sum + (wager && wager.result !== 'taken' ? wager.bet + wager.paid : 0), 0);
}

/** A shift keeps only each player's sum, so it is drawn in the colours that they would bet with. */
function railChips({ state, layout }: ShiftView, { place, chips }: Guest): Sprite[] {
  const set = chipSetOf(state.house);
  const sum = Math.max(0, chips - onTheFelt(state, place));
  const stack = usualBuyIn(state.house, sum);
  if (stack.length === 0) return [];
  const at = pointInFrame({ ...seatOf(layout, place), ...railChipsAt(layout, place) }, 0, INSIDE_RAIL);
  return [{ id: `rail-chips-${place}`, depth: DEPTH.chips, ...standing(stackArt(stack, set, RAIL_CHIP, TALLEST), at) }];
}

/** The chips that each player keeps on the rail. */
export function guestsChips(view: ShiftView): Layer {
  return { sprites: view.state.shift.guests.flatMap((guest) => railChips(view, guest)), things: [] };
}

/** All that a dealer can say to or about a player. It is the same for everyone. */
function talk(view: ShiftView, place: number): MenuItem[] {
  return [
    choice(view, 'report', { type: 'report', place }),
    ...REMARKS.map((words) => choice(view, words, { type: 'tell', place, words })),
  ];
}

function asGuest(view: ShiftView, thing: Interactive, { place, sign, leaving }: Guest): Interactive {
  const { inRound } = view.state.shift;
  const name = placeName(place);
  const seen = sign ?? (leaving ? 'leaving' : undefined);
  const plain = inRound ? thing.label : word('thing.guest', { name });
  const label = seen ? word('thing.seen', { case: seen, label: plain }) : plain;
  const title = word('thing.guest', { name });
  if (!inRound) return { id: thing.id, box: thing.box, label, title, tap: talk(view, place) };
  return { ...thing, label, title, tap: [...(typeof thing.tap === 'function' ? [] : thing.tap), ...talk(view, place)] };
}

/** Gives the players on a table the menus of a shift, and tells a screen reader what can be seen of them. */
export function withGuests(view: ShiftView, table: Layer): Layer {
  const things = table.things.map((thing) => {
    const guest = view.state.shift.guests.find(({ place }) => thing.id === `player-${place}`);
    return guest ? asGuest(view, thing, guest) : thing;
  });
  return { ...table, things };
}

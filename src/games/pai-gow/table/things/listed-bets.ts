import { formatMoney } from '../../../../engine/money';
import { sumArt } from '../../../../felt/art/chip';
import { markingArt, plateArt } from '../../../../felt/art/controls';
import { GOLD } from '../../../../felt/art/pen';
import { boxAt, centre, distance, pointBetween, shift, type Point } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { isFlick } from '../../../../felt/gestures/stroke';
import { combine, EMPTY_LAYER, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { payStack } from '../../procedure/chips';
import type { House } from '../../procedure/house';
import { betsLockedIn } from '../../procedure/phases/sensors';
import { dealBegun } from '../../procedure/progress';
import { betsOf, progressiveOf, type OfferedBet } from '../../procedure/side-bet-settings';
import { sideWager } from '../../procedure/side-bets';
import { SEATS, type Wager } from '../../procedure/state';
import { bandArt, CONSOLE, consoleArt, sensorArt } from '../art/side-bets';
import { toBox } from '../gestures/drop-targets';
import { sideBetName } from '../gestures/pay';
import { betAt, lowBox } from '../layout/positions';
import { hasLooseSpots, PLATE_RISE, SPOT_RADIUS, stakeAt } from '../layout/side-spots';
import { betLabel, betSprites } from '../real-chips/bets';
import { paidChips } from '../real-chips/sources';
import { stakeId } from '../selectors';
import { moveItem, placeName, word, type TableView } from '../view';
import { interactiveBet } from './bets';
import { chipItems } from './chip-items';

const CHIP_RADIUS = 18;
/** One for each of the house's bets, so that the same bet can be picked out all round the table. */
const INKS = ['#fdfaf1', '#9fdcff', '#ffc2e2', '#c9f59b'];

function lettersOf(name: string): string {
  return name
    .split(/[\s-]+/)
    .slice(0, 2)
    .map(([first = '']) => first.toUpperCase())
    .join('');
}

/** What is printed on a bet's spot: the first letters of its name, and a number if another bet has those too. */
export function initialsOf(house: House, id: OfferedBet['id']): string {
  const all = betsOf(house).map((bet) => ({
    id: bet.id,
    letters: bet.id === 'fortune' ? word('print.fortune') : lettersOf(bet.table.name),
  }));
  const own = all.find((bet) => bet.id === id)?.letters ?? '';
  const nth = all.filter(({ letters }) => letters === own).findIndex((bet) => bet.id === id);
  return nth > 0 ? `${own}${nth + 1}` : own;
}

/** Before the deal its chips can be racked. After it, the light is what a winner's pay is put on. */
function sensor(view: TableView, place: number, { id }: OfferedBet, wager: Wager): Interactive {
  const { state, layout } = view;
  const stake = { place, bet: id };
  const handle = wager.bet > 0 ? `sensor-${place}` : stakeId(stake);
  const rack = { type: 'rack-sensor', place } as const;
  const name = sideBetName(state.house, id, placeName(place));
  const light = wager.lit ? 'on' : 'off';
  const label =
    state.chips && wager.bet > 0
      ? `${betLabel(view, stake, name, wager)}, ${word(`light.${light}`)}`
      : word('thing.sensor', {
          case: wager.result ?? (wager.bet > 0 ? 'down' : 'racked'),
          name,
          bet: wager.bet,
          light,
        });
  const box = boxAt(shift(stakeAt(layout, state, stake), 0, 4), 46, 50);
  if (wager.bet === 0) {
    const items = chipItems(view, { type: 'pay', ...stake });
    return { id: handle, label, box, tap: items.length > 0 ? items : () => undefined };
  }
  return {
    id: handle,
    label,
    box,
    unclaimed: true,
    tap: [moveItem(view, rack)],
    drag: (from) =>
      carry(handle, from, (stroke) => (isFlick(stroke) ? toBox(view, stroke.to, layout.rack, rack) : undefined)),
  };
}

function plateText({ bet, paid, result }: Wager, letters: string): string {
  if (result === 'paid') return paid > 0 ? word('print.paid', { sum: paid }) : word('print.byFloor');
  if (result === 'tied') return word('print.sideTied');
  return bet > 0 ? `${letters} ${formatMoney(bet)}` : '';
}

/** Ties a spot to the main bet that it goes with. */
export function band(id: string, main: Point, at: Point): Sprite {
  const art = bandArt(Math.round(distance(main, at)), SPOT_RADIUS * 2 + 6);
  const angle = Math.atan2(at.y - main.y, at.x - main.x);
  return { id: `band-${id}`, art, depth: DEPTH.print - 1, angle, ...pointBetween(main, at, 0.5) };
}

function spot(view: TableView, place: number, bet: OfferedBet, nth: number): Layer {
  const { state, layout } = view;
  const stake = { place, bet: bet.id };
  const id = stakeId(stake);
  const wager = sideWager(state.places[place]?.player, bet.id);
  if (!wager) return EMPTY_LAYER;
  const [at, main] = [stakeAt(layout, state, stake), betAt(layout, place)];
  const letters = initialsOf(state.house, bet.id);
  const { progressive } = bet.table;
  const size = SPOT_RADIUS * 2;
  const art = progressive
    ? sensorArt(SPOT_RADIUS, letters, wager.lit === true)
    : markingArt(size, size, SPOT_RADIUS, letters);
  const sprites: Sprite[] = [band(id, main, at), { id: `spot-${id}`, art, depth: DEPTH.print, ...at }];
  const thing = progressive
    ? sensor(view, place, bet, wager)
    : { ...interactiveBet(view, stake, wager), unclaimed: true };
  const group = thing.id;
  if (state.chips) {
    const chips = betSprites(view, stake, wager, centre(layout.rack), group);
    const byFloor = wager.result === 'paid' && payStack(state, place, bet.id).length === 0;
    // The chips hide the letters on the spot, so a plate repeats them.
    const text = byFloor ? word('print.byFloor') : wager.bet > 0 && !wager.result ? letters : '';
    const plate = { id: `name-${id}`, group, art: plateArt(text, 14, INKS[nth]), depth: DEPTH.people + 10 };
    const named = text ? [{ ...plate, ...shift(at, 0, SPOT_RADIUS + 10) }] : [];
    return combine([{ sprites: [...sprites, ...chips, ...named], things: [thing] }, paidChips(view, stake)]);
  }
  if (wager.bet > 0) {
    sprites.push({
      id,
      group,
      art: sumArt(wager.bet, CHIP_RADIUS),
      depth: DEPTH.chips,
      exit: centre(layout.rack),
      ...at,
    });
  }
  if (wager.paid > 0) {
    const pay = sumArt(wager.paid, CHIP_RADIUS);
    sprites.push({ id: `paid-${id}`, art: pay, depth: DEPTH.chips + 1, from: 'sum', ...shift(at, 0, 4) });
  }
  const text = plateText(wager, letters);
  if (text) {
    const plate = plateArt(text, 15, wager.result === 'paid' ? GOLD : INKS[nth]);
    sprites.push({ id: `amount-${id}`, group, art: plate, depth: DEPTH.people + 10, ...shift(at, 0, -PLATE_RISE) });
  }
  return { sprites, things: [thing] };
}

/** The console is needed only before the deal, so it shows where the dealer's Low will lie. */
function progressiveConsole(view: TableView): Layer {
  const { state, layout } = view;
  const progressive = progressiveOf(state.house)?.table.progressive;
  if (!progressive || dealBegun(state)) return EMPTY_LAYER;
  const bets = betsLockedIn(state);
  const locked = bets !== null;
  const meter = word('board.meter', progressive);
  const count = word('print.sensors', { bets: bets ?? '–' });
  const button = word(locked ? 'print.locked' : 'move.lock-in');
  const at = centre(lowBox(layout));
  return {
    sprites: [{ id: 'lock-in', art: consoleArt(meter, count, button, locked), depth: DEPTH.props, ...at }],
    things: [
      {
        id: 'lock-in',
        label: [button, count, meter].join('. '),
        box: boxAt(at, CONSOLE.width, CONSOLE.height),
        tap: () => view.send({ type: 'lock-in' }),
      },
    ],
  };
}

/** The spots, sensors and chips of a house that has a list of side bets, and those of Fortune with real chips. */
export function listedBets(view: TableView): Layer {
  const { house } = view.state;
  if (!hasLooseSpots(view.state)) return EMPTY_LAYER;
  const spots = SEATS.flatMap((place) => betsOf(house).map((bet, nth) => spot(view, place, bet, nth)));
  return combine([progressiveConsole(view), ...spots]);
}

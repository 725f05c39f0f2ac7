import { boxAt, contains, distance, nearest, type Point } from '../../../../felt/geometry';
import type { Intent } from '../../../../felt/gestures/carry';
import type { Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { playersMayBank, type House } from '../../procedure/house';
import { betsOf, isListed, tableOf } from '../../procedure/side-bet-settings';
import { sideWager, type SideBet } from '../../procedure/side-bets';
import { DEALER, SEATS, type PaiGowState } from '../../procedure/state';
import { sumOf } from '../draft';
import { poolBox } from '../layout/positions';
import { stakeAt } from '../layout/side-spots';
import { comparedPlace, poolIsOut, stakeId, stakes, type Stake } from '../selectors';
import { shortSeatName, word, type TableView } from '../view';
import { lightOn, lightOnPlace, placeUnder } from './drop-targets';

export const PAY_BUTTONS = ['pay', 'commission'] as const;
export type PayButton = (typeof PAY_BUTTONS)[number];

/** What the counted-out chips are for: a move without its sum. */
export type PayTarget =
  | ({ readonly type: 'pay' } & Stake)
  | { readonly type: 'commission'; readonly place: number }
  | { readonly type: 'house-bet' };

/** How near a small spot a drop has to be. */
const SPOT_REACH = 42;

export function payItem(view: TableView, target: PayTarget): MenuItem & Intent {
  const sum = sumOf(view.draft);
  const run = (): void => {
    view.send({ ...target, sum });
    view.edit((draft) => ({ ...draft, chips: [], reading: null }));
  };
  const listed = target.type === 'pay' && isListed(target.bet) && tableOf(view.state.house, target.bet);
  if (listed) return { id: target.type, label: word('move.pay', { case: 'side', sum, name: listed.name }), run };
  const kind =
    target.type === 'pay'
      ? target.bet
      : target.type === 'commission' && target.place === view.state.bank?.place
        ? 'banker'
        : undefined;
  return { id: target.type, label: word(`move.${target.type}`, { sum, ...(kind && { case: kind }) }), run };
}

/** A menu line for a target. There is none until chips with labels are counted out. */
export function payItems(view: TableView, target: PayTarget): MenuItem[] {
  return view.draft.chips.length > 0 ? [payItem(view, target)] : [];
}

/** A side bet's name, followed by that of its seat. */
export function sideBetName(house: House, bet: SideBet, name: string): string {
  if (!isListed(bet)) return word(`aim.${bet}`, { name });
  return word('aim.side', { bet: tableOf(house, bet)?.name ?? '', name });
}

/** A short name for the owner of the bet. */
export function targetName({ bank, house }: PaiGowState, target: PayTarget): string {
  if (target.type === 'house-bet' || target.place === DEALER) return word('aim.house');
  if (target.place === bank?.place) return word('aim.banker');
  const name = shortSeatName(target.place);
  return target.type === 'pay' && target.bet ? sideBetName(house, target.bet, name) : name;
}

/** Every bet that could be paid, or everyone who could owe commission. */
export function everyTarget(view: TableView, use: PayButton): MenuItem[] {
  const { state } = view;
  const choices =
    use === 'pay' ? stakes(state) : SEATS.filter((place) => state.places[place]?.player).map((place) => ({ place }));
  return choices.map((stake) => {
    const target = { type: use, ...stake };
    return { ...payItem(view, target), id: stakeId(stake), label: targetName(state, target) };
  });
}

/**
 * The target of one of the tray's two buttons. It depends only on what is visible. With none, the button opens a menu.
 */
export function defaultTarget(state: PaiGowState, use: PayButton): PayTarget | undefined {
  const { bank, places } = state;
  const place = comparedPlace(state);
  const player = places[place ?? DEALER]?.player;
  if (use === 'commission') {
    // A player who owes commission has a full pay beside their bet, so using `owes` gives nothing away.
    const from = SEATS.find((seat) => places[seat]?.player?.owes) ?? bank?.place ?? place;
    return from === null ? undefined : { type: use, place: from };
  }
  if (bank && !bank.houseBet) return { type: 'house-bet' };
  if (place === null) return undefined;
  if (!player?.result) return { type: use, place };
  const open = betsOf(state.house).find(({ id }) => sideWager(player, id)?.result === null);
  return open && { type: use, place, bet: open.id };
}

/** What chips over a point would be for. At the banker's seat or the pool, they are the commission. */
export function payTargetAt(
  { state, layout }: TableView,
  point: Point,
): { target: PayTarget; light: Sprite } | undefined {
  const { bank } = state;
  if (playersMayBank(state.house) && distance(point, layout.house) <= SPOT_REACH) {
    const light = lightOn(boxAt(layout.house, 56));
    return { target: bank?.houseBet ? { type: 'pay', place: DEALER } : { type: 'house-bet' }, light };
  }
  if (bank && poolIsOut(state) && contains(poolBox(layout), point)) {
    return { target: { type: 'commission', place: bank.place }, light: lightOn(poolBox(layout)) };
  }
  const where = (each: Stake): Point => stakeAt(layout, state, each);
  const stake = nearest([...stakes(state), ...(bank ? [{ place: bank.place }] : [])], point, where);
  const near = stake && distance(where(stake), point) <= SPOT_REACH ? stake : undefined;
  if (near?.bet) return { target: { type: 'pay', ...near }, light: lightOn(boxAt(where(near), 56)) };
  const place = near?.place ?? placeUnder(layout, point);
  if (place === undefined || !state.places[place]?.player) return undefined;
  return { target: { type: place === bank?.place ? 'commission' : 'pay', place }, light: lightOnPlace(layout, place) };
}

/** What letting go of the counted chips over a point would do. */
export function readChipDrop(view: TableView, point: Point): Intent | undefined {
  const found = payTargetAt(view, point);
  return found && { ...payItem(view, found.target), light: found.light };
}

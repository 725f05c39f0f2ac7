import { boxAt, contains, distance, nearest, type Point } from '../../../../felt/geometry';
import type { Intent } from '../../../../felt/gestures/carry';
import type { MenuItem } from '../../../../felt/table';
import { playersMayBank } from '../../procedure/house';
import { DEALER, SEATS, type PaiGowState } from '../../procedure/state';
import { sumOf } from '../draft';
import { lightOn, lightOnPlace, placeUnder } from './drop-targets';
import { betAt, poolBox } from '../layout/spots';
import { compared, poolIsOut, stakeId, stakes, type Stake } from '../selectors';
import { word, type TableView } from '../view';

export const USES = ['pay', 'commission'] as const;
export type Use = (typeof USES)[number];

/** What the chips that are counted out may be put to: a move, less its sum. */
export type Aim =
  | ({ readonly type: 'pay' } & Stake)
  | { readonly type: 'commission'; readonly place: number }
  | { readonly type: 'house-bet' };

/** How near a small spot a drop has to be. */
const SPOT_REACH = 42;

export function spend(view: TableView, aim: Aim): MenuItem & Intent {
  const sum = sumOf(view.draft);
  const run = (): void => {
    view.send({ ...aim, sum });
    view.edit((draft) => ({ ...draft, chips: [], reading: null }));
  };
  const kind =
    aim.type === 'pay'
      ? aim.bet
      : aim.type === 'commission' && aim.place === view.state.bank?.place
        ? 'banker'
        : undefined;
  return { id: aim.type, label: word(`move.${aim.type}`, { sum, ...(kind && { case: kind }) }), run };
}

/** Menu lines for some aims, while there are chips counted out. */
export function sumOffers(view: TableView, ...aims: Aim[]): MenuItem[] {
  return view.draft.chips.length > 0 ? aims.map((aim) => spend(view, aim)) : [];
}

/** Whose it is, in a word or two. */
export function aimName({ bank }: PaiGowState, aim: Aim): string {
  if (aim.type === 'house-bet' || aim.place === DEALER) return word('aim.house');
  if (aim.place === bank?.place) return word('aim.banker');
  const name = word(`aim.seat.${aim.place}`);
  return aim.type === 'pay' && aim.bet ? word(`aim.${aim.bet}`, { name }) : name;
}

/** Every bet that could be paid, or everyone who could owe commission. */
export function everyAim(view: TableView, use: Use): MenuItem[] {
  const { state } = view;
  const choices =
    use === 'pay' ? stakes(state) : SEATS.filter((place) => state.places[place]?.player).map((place) => ({ place }));
  return choices.map((stake) => {
    const aim = { type: use, ...stake };
    return { ...spend(view, aim), id: stakeId(stake), label: aimName(state, aim) };
  });
}

/** What one of the tray's two buttons confirms, going only by what lies on the felt. With no aim, it asks. */
export function aimOf(state: PaiGowState, use: Use): Aim | undefined {
  const { bank, places } = state;
  const place = compared(state);
  const player = places[place ?? DEALER]?.player;
  if (use === 'commission') {
    // Whoever owes has a full pay lying beside their bet, whichever hand is on show.
    const from = SEATS.find((seat) => places[seat]?.player?.owes) ?? bank?.place ?? place;
    return from === null ? undefined : { type: use, place: from };
  }
  if (bank && !bank.houseBet) return { type: 'house-bet' };
  if (place === null) return undefined;
  if (!player?.result) return { type: use, place };
  return player.fortune?.result === null ? { type: use, place, bet: 'fortune' } : undefined;
}

/** What letting go of the chips over a point would do. At the banker's seat or the pool, they are the commission. */
export function spendAt(view: TableView, point: Point): Intent | undefined {
  const { state, layout } = view;
  const { bank } = state;
  const lit = (aim: Aim, at: Point): Intent => ({ ...spend(view, aim), light: lightOn(boxAt(at, 56)) });
  if (playersMayBank(state.house) && distance(point, layout.house) <= SPOT_REACH) {
    return lit(bank?.houseBet ? { type: 'pay', place: DEALER } : { type: 'house-bet' }, layout.house);
  }
  if (bank && poolIsOut(state) && contains(poolBox(layout), point)) {
    return { ...spend(view, { type: 'commission', place: bank.place }), light: lightOn(poolBox(layout)) };
  }
  const where = ({ place, bet }: Stake): Point => betAt(layout, place, bet);
  const stake = nearest([...stakes(state), ...(bank ? [{ place: bank.place }] : [])], point, where);
  const near = stake && distance(where(stake), point) <= SPOT_REACH ? stake : undefined;
  if (near?.bet) return lit({ type: 'pay', ...near }, where(near));
  const place = near?.place ?? placeUnder(layout, point);
  if (place === undefined || !state.places[place]?.player) return undefined;
  return {
    ...spend(view, { type: place === bank?.place ? 'commission' : 'pay', place }),
    light: lightOnPlace(layout, place),
  };
}

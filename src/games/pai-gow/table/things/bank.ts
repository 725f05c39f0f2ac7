import { formatMoney } from '../../../../engine/money';
import { sumArt } from '../../../../felt/art/chip';
import { markingArt, plateArt } from '../../../../felt/art/controls';
import { puckArt } from '../../../../felt/art/notes';
import { GOLD, NIGHT } from '../../../../felt/art/pen';
import { boxAt, centre, contains, shift, type Point } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { combine, EMPTY_LAYER, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { playersMayBank } from '../../procedure/house';
import { offersBank } from '../../procedure/method';
import { asksForBank } from '../../procedure/progress';
import { bankerOf, type Bank } from '../../procedure/state';
import { poolArt } from '../art/boards';
import { toBanker, toPlayer } from '../gestures/drop-targets';
import { betAt, placeAt, poolBox, requestBox } from '../layout/positions';
import { realPool } from '../real-chips/pool';
import { poolIsOut, seatedPlaces } from '../selectors';
import { moveItem, moveItems, placeName, word, type NamedMove, type TableView } from '../view';
import { chipItems } from './chip-items';
import { playerMenu } from './players';

/** The marker lies in the banker's betting circle, which is empty because a banker has no bet. */
function marker(view: TableView): Layer {
  const { state, layout } = view;
  const { bank } = state;
  const at = betAt(layout, bankerOf(state));
  const give = (place: number): NamedMove => ({
    type: offersBank(state.house) && !asksForBank(state, place) ? 'offer-bank' : 'allow-bank',
    place,
  });
  const seatMeant = (point: Point): Point => {
    const asker = seatedPlaces(state).find(
      (place) => state.places[place]?.player?.chips !== null && contains(requestBox(layout, place), point, 16),
    );
    return asker === undefined ? point : placeAt(layout, asker);
  };
  const handling: Pick<Interactive, 'label' | 'tap' | 'drag'> = bank
    ? {
        label: word('thing.marker', { case: bank.shared ? 'shared' : 'player', name: placeName(bank.place) }),
        tap: playerMenu(view, bank.place),
      }
    : {
        label: word('thing.marker'),
        tap: moveItems(view, 'place', seatedPlaces(state), give),
        drag: (from) => carry('marker', from, ({ to }) => toPlayer(view, seatMeant(to), give)),
      };
  const art = puckArt(word(bank?.shared ? 'print.coBank' : 'print.bank'), 29, '#ffd75e', NIGHT);
  return {
    sprites: [{ id: 'marker', group: 'marker', art, depth: DEPTH.chips + 3, ...at }],
    things: [{ id: 'marker', box: boxAt(at, 62), unclaimed: true, ...handling }],
  };
}

function houseCircle(view: TableView): Layer {
  const { state, layout } = view;
  const sprites: Sprite[] = [{ id: 'house-circle', art: markingArt(62, 62, 31), depth: DEPTH.print, ...layout.house }];
  if (!state.bank) return { sprites, things: [] };
  if (!state.bank.houseBet?.paid) {
    sprites.push({
      id: 'house-name',
      art: plateArt(word(state.bank.houseBet?.result === 'tied' ? 'print.push' : 'print.house'), 15, GOLD),
      depth: DEPTH.chips + 4,
      // A real stack rises over the top of its circle.
      ...shift(layout.house, 0, state.chips ? 40 : -38),
    });
  }
  if (state.bank.houseBet) return { sprites, things: [] };
  const items = chipItems(view, { type: 'house-bet' });
  const tap = items.length > 0 ? items : (): void => undefined;
  return { sprites, things: [{ id: 'bet-0', label: word('thing.houseCircle'), box: boxAt(layout.house, 62), tap }] };
}

/** It shows what is in the pool and what the banker has put in. The net is for the dealer to work out. */
function pool(view: TableView, { place, pool: held, paidIn, commission, cleared }: Bank): Layer {
  const { layout } = view;
  const box = poolBox(layout);
  const sum = cleared ? word('print.cleared') : formatMoney(held);
  const art = poolArt(box, word('print.pool'), sum, word('print.paidIn', { sum: paidIn }));
  const sprites: Sprite[] = [{ id: 'pool-tray', art, depth: DEPTH.light + 1, ...centre(box) }];
  if (held > 0) {
    const at = cleared ? shift(betAt(layout, place), 0, 44) : shift(centre(box), -54, 0);
    sprites.push({ id: 'pool', group: 'pool', art: sumArt(held, 20), depth: DEPTH.chips + 4, ...at });
  }
  if (commission > 0) {
    const taken = plateArt(word('print.commission', { sum: commission }), 15, GOLD);
    sprites.push({
      id: 'pool-commission',
      art: taken,
      depth: DEPTH.chips,
      ...shift(centre(box), 0, -box.height / 2 - 7),
    });
  }
  return {
    sprites,
    things: [
      {
        id: 'pool',
        label: word('thing.pool', { pool: held, paidIn, ...(cleared && { case: 'cleared' }) }),
        box,
        tap: [...chipItems(view, { type: 'commission', place }), moveItem(view, { type: 'clear-pool' })],
        drag: (from) => carry('pool', from, ({ to }) => toBanker(view, to, { type: 'clear-pool' })),
      },
    ],
  };
}

/** The marker, the house's own circle and the banker's pool. */
export function bank(view: TableView): Layer {
  const { state } = view;
  if (!playersMayBank(state.house)) return EMPTY_LAYER;
  return combine([
    marker(view),
    houseCircle(view),
    state.bank && poolIsOut(state) ? (state.chips ? realPool : pool)(view, state.bank) : EMPTY_LAYER,
  ]);
}

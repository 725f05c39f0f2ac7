import { plateArt } from '../../../../felt/art/controls';
import { puckArt } from '../../../../felt/art/notes';
import { GOLD, IVORY } from '../../../../felt/art/pen';
import { boxAt, shift } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { combine, EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Art, type Sprite } from '../../../../felt/picture';
import { t } from '../../../../i18n';
import { payStack } from '../../procedure/chips';
import { offersEnvy } from '../../procedure/side-bet-settings';
import { SEATS } from '../../procedure/state';
import { toBox, toPlayer } from '../gestures/drop-targets';
import { betAt } from '../layout/positions';
import { stakeAt } from '../layout/side-spots';
import { paidChips } from '../real-chips/sources';
import { described } from '../real-chips/stacks';
import { seatedPlaces } from '../selectors';
import { labelledItem, moveItems, placeName, word, type NamedMove, type TableView } from '../view';
import { chipItems } from './chip-items';
import { band } from './listed-bets';

function buttonArt(radius: number): Art {
  return puckArt(word('print.envy'), radius, '#b0277c', IVORY);
}

function toggle(place: number): NamedMove {
  return { type: 'envy', place };
}

function atSeat(view: TableView, place: number): Layer {
  const { state, layout } = view;
  const player = state.places[place]?.player;
  if (!player?.envyButton) return EMPTY_LAYER;
  const id = `envy-${place}`;
  const at = stakeAt(layout, state, { place, bet: 'envy' });
  const paid = player.envyPaid;
  const sprites: Sprite[] = [
    { id, group: id, art: buttonArt(19), depth: DEPTH.chips + 2, from: layout.envy, exit: layout.envy, ...at },
  ];
  const name = placeName(place);
  if (state.chips) sprites.push(band(id, betAt(layout, place), at), ...paidChips(view, { place, bet: 'envy' }).sprites);
  else if (paid > 0) {
    const art = plateArt(word('print.paid', { sum: paid }), 16, GOLD);
    sprites.push({ id: `paid-${id}`, art, depth: DEPTH.people + 11, from: 'sum', ...shift(at, 0, 22) });
  }
  const back = word('move.envyBack');
  return {
    sprites,
    things: [
      {
        id,
        label:
          state.chips && paid > 0
            ? t('paiGow.realChips.envyPaid', { name, chips: described(view, payStack(state, place, 'envy')) })
            : word('thing.envy', { name, paid, ...(paid > 0 && { case: 'paid' }) }),
        box: boxAt(at, 44),
        unclaimed: true,
        tap: [...chipItems(view, { type: 'pay', place, bet: 'envy' }), labelledItem(view, toggle(place), back)],
        drag: (from) =>
          carry(id, from, ({ to }) => {
            const intent = toBox(view, to, boxAt(layout.envy, 56), toggle(place));
            return intent && { ...intent, label: back };
          }),
      },
    ],
  };
}

/** The dealer's supply of Envy buttons, and those that are down at the seats. */
export function envy(view: TableView): Layer {
  const { state, layout } = view;
  if (!offersEnvy(state.house)) return EMPTY_LAYER;
  const art = buttonArt(23);
  const give = (place: number): NamedMove | undefined =>
    state.places[place]?.player?.envyButton ? undefined : toggle(place);
  const supply: Layer = {
    sprites: [
      { id: 'envy-spare', art, depth: DEPTH.chips, ...shift(layout.envy, 0, 4) },
      { id: 'envy', group: 'envy', art, depth: DEPTH.chips + 1, ...shift(layout.envy, 0, -2) },
    ],
    things: [
      {
        id: 'envy',
        label: word('thing.envySupply'),
        box: boxAt(layout.envy, 52),
        unclaimed: true,
        tap: moveItems(view, 'place', seatedPlaces(state), toggle),
        drag: (from) => carry('envy', from, ({ to }) => toPlayer(view, to, give)),
      },
    ],
  };
  return combine([supply, ...SEATS.map((place) => atSeat(view, place))]);
}

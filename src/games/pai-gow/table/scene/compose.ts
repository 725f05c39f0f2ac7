import { overlay, combine, type Layer } from '../../../../felt/interactive';
import { bank } from '../things/bank';
import { bets } from '../things/bets';
import { closeUp } from '../things/dice-close-up';
import { cloth } from '../things/cloth';
import { coachLight } from './coach-light';
import { cup } from '../things/dice-cup';
import { dealerHand } from '../things/dealer-hand';
import { deck } from '../things/deck';
import { envy } from '../things/envy-buttons';
import { holder } from '../things/discard-holder';
import { machine } from '../things/shuffling-machine';
import { openBoard, placards } from '../things/placards';
import { places } from '../things/places';
import { players } from '../things/players';
import { rack } from '../things/rack';
import { requests } from '../things/player-requests';
import { seatHands } from '../things/seat-hands';
import { showdown } from '../things/showdown';
import { stacks } from '../things/stacks';
import { tray } from '../things/pay-tray';
import type { TableView } from '../view';

/** Everything on the table, in the order in which the keyboard reaches it. */
const LAYERS: readonly ((view: TableView) => Layer)[] = [
  deck,
  stacks,
  machine,
  cup,
  closeUp,
  dealerHand,
  showdown,
  seatHands,
  bets,
  requests,
  bank,
  envy,
  holder,
  places,
  players,
  placards,
  cloth,
  rack,
];

export function compose(view: TableView): Layer {
  const table = overlay(combine([tray(view), openBoard(view)]), combine(LAYERS.map((layer) => layer(view))));
  return combine([table, coachLight(view, table)]);
}

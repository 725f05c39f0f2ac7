import { combine, EMPTY_LAYER, overlay, type Layer } from '../../../../felt/interactive';
import { chipButtons, chipsOut } from '../real-chips/tray';
import { bank } from '../things/bank';
import { bets } from '../things/bets';
import { cloth } from '../things/cloth';
import { dealerHand } from '../things/dealer-hand';
import { deck } from '../things/deck';
import { closeUp } from '../things/dice-close-up';
import { cup } from '../things/dice-cup';
import { holder } from '../things/discard-holder';
import { envy } from '../things/envy-buttons';
import { otherProcedures } from '../things/other-procedures';
import { listedBets } from '../things/listed-bets';
import { tray } from '../things/pay-tray';
import { openBoard, placards } from '../things/placards';
import { places } from '../things/places';
import { requests } from '../things/player-requests';
import { players } from '../things/players';
import { rack } from '../things/rack';
import { seatHands } from '../things/seat-hands';
import { showdown } from '../things/showdown';
import { machine } from '../things/shuffling-machine';
import { stacks } from '../things/stacks';
import { inDeckOf } from '../two-decks';
import type { TableView } from '../view';
import { coachLight } from './coach-light';

/** Everything on the table, in the order in which the keyboard reaches it. */
const LAYERS: readonly ((view: TableView) => Layer)[] = [
  deck,
  stacks,
  machine,
  otherProcedures,
  cup,
  closeUp,
  dealerHand,
  showdown,
  seatHands,
  bets,
  listedBets,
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
  // Chips that stand against a bet must not put its neighbours out of reach.
  const [atBet, inTray] = view.draft.working.aim ? [chipsOut(view), EMPTY_LAYER] : [EMPTY_LAYER, chipsOut(view)];
  const table = overlay(
    combine([tray(view), inTray, chipButtons(view), openBoard(view)]),
    combine([...LAYERS.map((layer) => layer(view)), atBet]),
  );
  const sprites = view.state.house.twoDecks ? table.sprites.map((each) => inDeckOf(view.state, each)) : table.sprites;
  return combine([{ ...table, sprites }, coachLight(view, table)]);
}

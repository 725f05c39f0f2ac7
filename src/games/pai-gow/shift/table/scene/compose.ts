import { combine, EMPTY_LAYER, overlay, type Layer } from '../../../../../felt/interactive';
import { benchOf } from '../../../table/real-chips/bench';
import { paiGowTable } from '../../../table/scene/definition';
import { cloth } from '../../../table/things/cloth';
import { cup } from '../../../table/things/dice-cup';
import { holder } from '../../../table/things/discard-holder';
import { places } from '../../../table/things/places';
import { players } from '../../../table/things/players';
import { machine } from '../../../table/things/shuffling-machine';
import type { Job } from '../../procedure/state';
import { isRoundDuty } from '../instruction';
import { cash } from '../things/cash';
import { changeButton, changeKeys } from '../things/change-keys';
import { dealerBet } from '../things/dealer-bet';
import { fittings, tablePlate } from '../things/fittings';
import { guestsChips, withGuests } from '../things/guests';
import { heldOut } from '../things/held-out';
import { newDeck } from '../things/new-deck';
import { ownHands } from '../things/own-hands';
import { identityCard, papers } from '../things/papers';
import { incoming, outgoing } from '../things/piles';
import { rack } from '../things/rack';
import { staff } from '../things/staff';
import type { ShiftView } from '../view';
import { coachLight } from './coach-light';
import { roundView } from './round-view';

/** The things of a job, in the order in which the keyboard reaches them. */
const JOB_LAYERS: readonly ((view: ShiftView, job: Job) => Layer)[] = [
  heldOut,
  cash,
  changeButton,
  identityCard,
  incoming,
  outgoing,
  papers,
  newDeck,
];

/** The table with no cards or bets on it. The round's furniture stands idle, and the middle is left clear. */
function idleTable(view: ShiftView): Layer {
  const round = roundView(view);
  const plain = { ...round, options: { ...round.options, seatNumbers: false } };
  const furniture = combine([places, holder, cup, machine].map((layer) => layer(plain)));
  const felt = cloth(view.state.shift.job ? { ...round, layout: { ...round.layout, title: null } } : round);
  const readSign = (): void => void view.send({ type: 'check-limits' });
  return combine([
    { sprites: furniture.sprites.filter(({ id }) => !id.startsWith('dealer-')), things: [] },
    players(round),
    { ...felt, things: felt.things.map((thing) => (thing.id === 'sign' ? { ...thing, tap: readSign } : thing)) },
  ]);
}

function betweenRounds(view: ShiftView): Layer {
  const { job } = view.state.shift;
  const work = job ? overlay(changeKeys(view, job), combine(JOB_LAYERS.map((layer) => layer(view, job)))) : EMPTY_LAYER;
  // On a break, the rack is the other dealer's.
  if (view.state.shift.relief === 'dealing') return combine([{ ...rack(view), things: [] }, idleTable(view)]);
  return combine([work, rack(view), ownHands(view), idleTable(view)]);
}

function inRound(view: ShiftView): Layer {
  const round = roundView(view);
  // While the shift has a duty of its own, the round's next step is not lit.
  const lit = isRoundDuty(view.state) ? round : { ...round, options: { ...round.options, coached: false } };
  return combine([paiGowTable.compose(lit), dealerBet(view, benchOf(round))]);
}

export function compose(view: ShiftView): Layer {
  const own = view.state.shift.inRound ? inRound(view) : betweenRounds(view);
  const plate = view.state.shift.inRound ? EMPTY_LAYER : tablePlate(view);
  const table = combine([withGuests(view, own), guestsChips(view), staff(view), fittings(view), plate]);
  return combine([table, coachLight(view, table)]);
}

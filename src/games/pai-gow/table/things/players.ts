import { bustArt, lookOf } from '../../../../felt/art/person';
import { boxAt, pointInFrame } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { isFlick } from '../../../../felt/gestures/stroke';
import { combine, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { usesDice } from '../../procedure/method';
import { offersEnvy } from '../../procedure/side-bet-settings';
import { payItems } from '../gestures/pay';
import { inView, seatOf } from '../layout/positions';
import { seatedPlaces } from '../selectors';
import { moveItem, placeName, slotName, word, type TableView } from '../view';
import { arm, handAt, namedStack } from './player-arms';

/** All that a dealer may say or hand to a player. It is the same whatever they are doing, so it gives nothing away. */
export function playerMenu(view: TableView, place: number): MenuItem[] {
  const { house } = view.state;
  const types = [
    'allow-bank',
    'refuse-bank',
    ...(usesDice(view.state) ? (['hand-cup'] as const) : []),
    'stop',
    'ask-wait',
    'help',
    ...(offersEnvy(house) ? (['envy'] as const) : []),
  ] as const;
  return [...payItems(view, { type: 'commission', place }), ...types.map((type) => moveItem(view, { type, place }))];
}

function player(view: TableView, place: number): Layer {
  const { state, layout } = view;
  const seat = seatOf(layout, place);
  const doing = state.places[place]?.player?.doing;
  const named = namedStack(view);
  const reaching = doing === 'reaches-for-lid' || doing === 'touches-die';
  const shaking = state.cup.at === 'banker' && state.bank?.place === place;
  const activity = doing ?? (shaking ? 'shakes' : named?.place === place ? 'points' : 'still');
  const label = word('thing.player', {
    case: activity,
    name: placeName(place),
    slot: slotName(named?.slot ?? 0),
  });
  // A flick at a player means "stop": it stops a hand that is reaching out, and otherwise asks them to wait.
  const palm = moveItem(view, { type: reaching ? 'stop' : 'ask-wait', place });
  const figure: Interactive = {
    id: `player-${place}`,
    label,
    box: inView(layout, boxAt(pointInFrame(seat, 0, -8), 76 * seat.scale, 56 * seat.scale)),
    tap: playerMenu(view, place),
    drag: (from) => carry('none', from, (stroke) => (isFlick(stroke) ? palm : undefined)),
  };
  const hand = handAt(view, place, 1);
  const onLid = doing === 'reaches-for-lid';
  const pose = { angle: seat.angle, scaleX: seat.scale, scaleY: seat.scale, ...pointInFrame(seat, 0, -17) };
  return {
    sprites: [
      {
        id: `player-${place}`,
        art: bustArt(lookOf(place)),
        depth: onLid ? DEPTH.props + 5 : DEPTH.people + 2,
        ...pose,
      },
      ...arm(layout, place, 1, hand, onLid ? DEPTH.props + 2 : DEPTH.people),
      ...arm(layout, place, -1, handAt(view, place, -1)),
    ],
    things: onLid ? [figure, { ...figure, id: 'reach', box: inView(layout, boxAt(hand, 44)) }] : [figure],
  };
}

/** The players. Their hands show whether they are still betting, holding their cards, or breaking a rule. */
export function players(view: TableView): Layer {
  return combine(seatedPlaces(view.state).map((place) => player(view, place)));
}

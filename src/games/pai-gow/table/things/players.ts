import { boxAt, centre, shift } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { isFlick } from '../../../../felt/gestures/stroke';
import { combine, lazyMenu, type Interactive, type Layer } from '../../../../felt/interactive';
import { spiltDrinkArt } from '../../../../felt/people/drink';
import { sitting } from '../../../../felt/people/figure';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { usesDice } from '../../procedure/method';
import { offersEnvy } from '../../procedure/side-bet-settings';
import { payItems } from '../gestures/pay';
import { guestAt } from '../guests';
import { drinkAt } from '../layout/chairs';
import { inView } from '../layout/positions';
import { reactionAt } from '../reactions';
import { seatedPlaces } from '../selectors';
import { moveItem, placeName, slotName, word, type TableView } from '../view';
import { namedStack } from './player-arms';
import { figureAt } from './player-figure';
import { remark } from './player-remarks';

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

/** A small screen crops the players. Someone whom the dealer has to notice leans in, so that their face still shows. */
function withFaceInView(view: TableView, place: number, sprites: readonly Sprite[]): readonly Sprite[] {
  const { look, sign } = guestAt(view, place);
  if (!sign && look.age !== 'young') return sprites;
  return sprites.map((sprite) =>
    sprite.id === `player-${place}` ? { ...sprite, ...centre(inView(view.layout, boxAt(sprite, 52, 56))) } : sprite,
  );
}

function player(view: TableView, place: number): Layer {
  const { state, layout } = view;
  const reaction = reactionAt(view, place);
  const seated = figureAt(view, place, reaction);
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
    box: inView(
      layout,
      boxAt(shift(seated.at, 0, -2), 76 * seated.scale, Math.min(104, Math.max(48, seated.at.y + 52))),
    ),
    tap: lazyMenu(() => playerMenu(view, place)),
    drag: (from) => carry('none', from, (stroke) => (isFlick(stroke) ? palm : undefined)),
  };
  const [, hand] = seated.hands;
  const onLid = doing === 'reaches-for-lid';
  const drink = { id: `drink-${place}`, art: spiltDrinkArt, depth: DEPTH.light, ...drinkAt(layout, place) };
  const body = {
    sprites: [
      ...withFaceInView(view, place, sitting(seated)),
      ...(guestAt(view, place).sign === 'drunk' ? [drink] : []),
    ],
    things: onLid ? [figure, { ...figure, id: 'reach', box: inView(layout, boxAt(hand, 44)) }] : [figure],
  };
  return combine([body, remark(view, place, reaction)]);
}

/** The players. Their hands show whether they are still betting, holding their cards, or breaking a rule. */
export function players(view: TableView): Layer {
  return combine(seatedPlaces(view.state).map((place) => player(view, place)));
}

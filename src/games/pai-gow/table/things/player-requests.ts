import { formatMoney } from '../../../../engine/money';
import { sumArt } from '../../../../felt/art/chip';
import { plateArt } from '../../../../felt/art/controls';
import { bubbleArt, dottedLine } from '../../../../felt/art/notes';
import { boxAt, centre, pointInFrame, shift } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { isFlick } from '../../../../felt/gestures/stroke';
import { combine, EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { placeBeingSet, SEATS, type Player } from '../../procedure/state';
import { guestAt } from '../guests';
import { inView, requestBox, seatOf } from '../layout/positions';
import { bubbleLines } from '../printed';
import { shownOnRail } from '../real-chips/rail';
import { moveItem, placeName, word, type TableView } from '../view';
import { namedStack } from './player-arms';
import { playerMenu } from './players';

const BUBBLES = DEPTH.props + 20;

/** The chips that a player shows in asking for the bank stay on the rail for as long as they hold it. */
function shownChips(view: TableView, place: number, chips: number): Sprite[] {
  const { layout, state } = view;
  if (state.chips) return [shownOnRail(view, place).sprite];
  const at = centre(inView(layout, boxAt(pointInFrame(seatOf(layout, place), -98, 28), 70, 60)));
  return [
    { id: `chips-${place}`, art: sumArt(chips, 20), depth: DEPTH.people + 5, ...at },
    {
      id: `chips-amount-${place}`,
      art: plateArt(formatMoney(chips), 17),
      depth: DEPTH.people + 10,
      ...shift(at, 0, 25),
    },
  ];
}

/** A flick of the speech bubble refuses a request to bank. */
function bankRequest(view: TableView, place: number, { doing, chips }: Player): Layer {
  if (doing !== 'asks-bank' && doing !== 'asks-co-bank') return EMPTY_LAYER;
  const seat = seatOf(view.layout, place);
  const id = `request-${place}`;
  const asked = bubbleLines(`bubble.${doing}`);
  const lines = view.state.chips ? asked : [...asked, word('bubble.chips', { chips: chips ?? 0 })];
  const words = view.state.chips ? [...asked, shownOnRail(view, place).seen] : lines;
  const box = requestBox(view.layout, place);
  return {
    sprites: [{ id, group: id, art: bubbleArt(lines, seat.angle), depth: BUBBLES, ...centre(box) }],
    things: [
      {
        id,
        label: word('thing.request', { name: placeName(place), words }),
        box,
        unclaimed: true,
        tap: playerMenu(view, place),
        drag: (from) =>
          carry(id, from, (stroke) => (isFlick(stroke) ? moveItem(view, { type: 'refuse-bank', place }) : undefined)),
      },
    ],
  };
}

function atSeat(view: TableView, place: number): Layer {
  const { state, layout } = view;
  const player = state.places[place]?.player;
  if (!player) return EMPTY_LAYER;
  const seat = seatOf(layout, place);
  const sprites = player.chips === null ? [] : shownChips(view, place, player.chips);
  if (player.doing === 'asks-help' && placeBeingSet(state) !== place) {
    const art = bubbleArt(bubbleLines('bubble.asks-help'), seat.angle);
    sprites.push({ id: `help-${place}`, art, depth: BUBBLES, ...centre(requestBox(layout, place)) });
  }
  return combine([{ sprites, things: [] }, bankRequest(view, place, player)]);
}

function namedHead(view: TableView): Layer {
  const named = namedStack(view);
  if (!named) return EMPTY_LAYER;
  const at = shift(named.at, 0, -32);
  const { coat } = guestAt(view, named.place).look;
  return {
    sprites: [
      ...dottedLine('pointing', seatOf(view.layout, named.place), at, coat, DEPTH.people - 2),
      { id: 'named-head', art: bubbleArt(bubbleLines('bubble.head'), Math.PI), depth: BUBBLES, ...at },
    ],
    things: [],
  };
}

/** What the players are asking for, which stays in view until the dealer answers. */
export function requests(view: TableView): Layer {
  return combine([...SEATS.map((place) => atSeat(view, place)), namedHead(view)]);
}

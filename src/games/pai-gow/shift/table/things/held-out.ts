import { coloursArt } from '../../../../../felt/chips/art/stack';
import { describeStack } from '../../../../../felt/chips/describe';
import { boxAt, pointInFrame } from '../../../../../felt/geometry';
import { EMPTY_LAYER, type Layer } from '../../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../../felt/picture';
import { seatOf } from '../../../table/layout/positions';
import { placeName } from '../../../table/view';
import type { Job } from '../../procedure/state';
import { movable } from '../movable';
import { heldAt, spotsOf } from '../spots';
import { choice, word, type ShiftView } from '../view';
import { heapSprites } from './cash';
import { setOf } from './piles';

const HELD_CHIP = 17;

/** Cash or chips that a player holds out in their hand. Dragging them to the middle takes them from that hand. */
export function heldOut(view: ShiftView, { heldOut: held, place, cash, incoming }: Job): Layer {
  if (!held || place === null) return EMPTY_LAYER;
  // It is held by one edge, so that the hand shows.
  const at = pointInFrame({ ...seatOf(view.layout, place), ...heldAt(view.layout, place) }, 0, cash ? 30 : 14);
  const chips: Sprite[] = incoming
    ? [{ id: 'held', art: coloursArt(incoming.chips, setOf(view, incoming), HELD_CHIP), depth: 0, ...at }]
    : [];
  const take = choice(view, 'take-from-hand', { type: 'take-from-hand' });
  const thing = movable({
    id: 'held',
    label: word('thing.held', {
      name: placeName(place),
      what: incoming ? describeStack(incoming.chips, setOf(view, incoming)) : word('name.cash'),
    }),
    box: boxAt(at, 100, 70),
    drops: [{ box: spotsOf(view.layout).desk, choice: take }],
    items: [take, choice(view, 'on-the-felt', { type: 'tell', place, words: 'on-the-felt' })],
  });
  const sprites = cash ? heapSprites(cash, at).map((note) => ({ ...note, scaleX: 0.66, scaleY: 0.66 })) : chips;
  return {
    sprites: sprites.map((sprite, index) => ({ ...sprite, group: 'held', depth: DEPTH.props + index })),
    things: [thing],
  };
}

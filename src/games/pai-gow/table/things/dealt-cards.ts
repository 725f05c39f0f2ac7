import { pileArt } from '../../../../felt/art/card';
import { shift } from '../../../../felt/geometry';
import { EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { dealsCardByCard } from '../../procedure/method';
import { DEALER, type Stack } from '../../procedure/state';
import { faceUp } from '../art/cards';
import { CARD, placeAt, seatOf } from '../layout/positions';
import type { TableView } from '../view';

function pile({ state, layout }: TableView, { dealt, delivered }: Stack, place: number): Sprite[] {
  const { angle, scale } = place === DEALER ? { angle: 0, scale: CARD.row / CARD.seat } : seatOf(layout, place);
  const at = placeAt(layout, place);
  const { exposed } = state.deck;
  const sprites: Sprite[] = [];
  if (dealt > 0 && !delivered)
    sprites.push({ id: `stack-${place}`, art: pileArt(dealt, CARD.seat * scale), depth: DEPTH.cards, angle, ...at });
  if (exposed?.slot === place) {
    const pose = { ...shift(at, -22, 6), angle: -0.2, from: layout.deck };
    sprites.push({ ...faceUp(state, exposed.card, CARD.seat * scale), depth: DEPTH.cards + 10, ...pose });
  }
  return sprites;
}

/** Card by card, the piles that grow at the seven places. With its seventh card, a pile becomes a hand. */
export function dealtCards(view: TableView): Layer {
  if (!dealsCardByCard(view.state)) return EMPTY_LAYER;
  return { sprites: view.state.stacks.flatMap((stack, place) => pile(view, stack, place)), things: [] };
}

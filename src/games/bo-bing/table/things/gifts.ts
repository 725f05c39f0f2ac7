import { boxAt } from '../../../../felt/geometry';
import { EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { DEPTH } from '../../../../felt/picture';
import { giftRuling } from '../../procedure/phases/ending';
import { giftArt } from '../art/cakes';
import { handToPlayer } from '../gestures/hand-to-player';
import { nameOf, word, type TableView } from '../view';

/** After a tournament game, one prize's gifts are brought out. They name the prize, and never who picks first. */
export function gifts(view: TableView): Layer {
  const { layout, state } = view;
  const prize = state.phase === 'ended' && !state.complete && state.firstPick === null && giftRuling(state)?.prize;
  if (!prize) return EMPTY_LAYER;
  const facts = { name: nameOf(prize) };
  const art = giftArt(word('print.gifts', facts));
  const handling = handToPlayer(view, 'gifts', boxAt(layout.bowl, art.width, art.height), (player) => ({
    type: 'gift',
    player,
  }));
  return {
    sprites: [{ id: 'gifts', art, depth: DEPTH.props, group: 'gifts', ...layout.bowl }],
    things: [{ id: 'gifts', label: word('thing.gifts', facts), ...handling }],
  };
}

import { centre } from '../../../../felt/geometry';
import { EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { DEPTH } from '../../../../felt/picture';
import { methodOf } from '../../procedure/method';
import { shoeArt, shoeLidArt } from '../art/dealing-furniture';
import { standBox } from '../layout/dealing-furniture';
import { poolIsOut } from '../selectors';
import { moveItem, word, type TableView } from '../view';

/** Once the deck is in the shoe, it is the deck that takes the touches. The shoe gives way to the banker's pool. */
export function shoe(view: TableView): Layer {
  const { state, layout } = view;
  if (!methodOf(state).shoe || poolIsOut(state)) return EMPTY_LAYER;
  const box = standBox(layout);
  const tap = [moveItem(view, { type: 'load-shoe' })];
  return {
    sprites: [
      { id: 'shoe', art: shoeArt, depth: DEPTH.cards - 1, ...centre(box) },
      { id: 'shoe-lid', art: shoeLidArt(word('print.shoe')), depth: DEPTH.cards + 1, ...centre(box) },
    ],
    things: state.dealing.inShoe ? [] : [{ id: 'shoe', label: word('thing.shoe'), box, tap }],
  };
}

import { centre } from '../../../../felt/geometry';
import { DEPTH } from '../../../../felt/picture';
import { NOTHING, type Part } from '../../../../felt/thing';
import { DEALER } from '../../procedure/state';
import { closeUpArt } from '../art/cup';
import { word, type TableView } from '../view';

/** The dice, large. It makes way once the dealer's own cards are face up, even if the cup was left open. */
export function closeUp({ state, layout, openKeypad }: TableView): Part {
  if (state.scenario.shuffle !== 'hand' || state.cup.covered || state.places[DEALER]?.hand?.open) return NOTHING;
  const { dice } = state.cup;
  const box = layout.closeUp;
  const [first = 0, second = 0, last = 0] = dice.faces;
  const inCup = { ...layout.cup, scaleX: 0.2, scaleY: 0.2, alpha: 0 };
  const art = closeUpArt(dice, box.width, box.height);
  const label = word('thing.dice', { case: dice.lie, faces: dice.faces, first, second, last });
  return {
    sprites: [{ id: 'dice', art, depth: DEPTH.props - 1, from: inCup, exit: inCup, ...centre(box) }],
    things: [{ id: 'dice', label, box, tap: openKeypad }],
  };
}

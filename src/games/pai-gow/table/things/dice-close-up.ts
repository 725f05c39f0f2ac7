import { centre, shift } from '../../../../felt/geometry';
import { EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { forearmArt } from '../../../../felt/people/arm';
import { DEPTH } from '../../../../felt/picture';
import { dealsCardByCard, usesDice } from '../../procedure/method';
import { cardsOut } from '../../procedure/progress';
import { DEALER, placeDoing } from '../../procedure/state';
import { closeUpArt } from '../art/cup';
import { guestAt } from '../guests';
import { word, type TableView } from '../view';

/** A close-up of the dice. It is hidden once the dealer's cards are face up, even if the cup was left open. */
export function closeUp(view: TableView): Layer {
  const { state, layout, openKeypad } = view;
  if (!usesDice(state) || state.cup.covered || state.places[DEALER]?.hand?.open) return EMPTY_LAYER;
  // Card by card, the dealer's own place is needed while the cup is still open.
  if (dealsCardByCard(state) && cardsOut(state)) return EMPTY_LAYER;
  const { dice, stray } = state.cup;
  const box = layout.closeUp;
  const [first = 0, second = 0, last = 0] = dice.faces;
  const inCup = { ...layout.cup, scaleX: 0.2, scaleY: 0.2, alpha: 0 };
  const art = closeUpArt(dice, Number(stray), box.width, box.height);
  const label = word('thing.dice', { case: stray ? 'short' : dice.lie, faces: dice.faces, first, second, last });
  const toucher = placeDoing(state, 'touches-die');
  const finger =
    toucher === null
      ? []
      : [
          {
            id: 'close-up-finger',
            art: forearmArt(guestAt(view, toucher).look, 'point'),
            depth: DEPTH.props + 2,
            angle: -0.9,
            scaleX: 1.25,
            scaleY: 1.25,
            ...shift(centre(box), -72, -58),
          },
        ];
  return {
    sprites: [{ id: 'dice', art, depth: DEPTH.props - 1, from: inCup, exit: inCup, ...centre(box) }, ...finger],
    things: [{ id: 'dice', label, box, tap: openKeypad }],
  };
}

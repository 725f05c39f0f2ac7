import { buttonArt } from '../../../../felt/art/controls';
import { boxAt, centre, shift } from '../../../../felt/geometry';
import { DEPTH } from '../../../../felt/picture';
import type { Box } from '../../../../felt/table';
import { NOTHING, together, type Part } from '../../../../felt/thing';
import { beingSet } from '../../procedure/state';
import { lightOnPlace } from '../gestures/targets';
import { highBox, lowBox } from '../layout/spots';
import { compared } from '../sight';
import { word, type TableView } from '../view';
import { laidOut, nameplate } from './dealer-hand';

const PUSH_SIZE = 78;

/** The hand being compared, card above card with the dealer's, and the spot that declares a push. */
export function showdown(view: TableView): Part {
  const { state, layout } = view;
  const place = state.showing;
  const hand = place === null ? null : state.places[place]?.hand;
  const stake = compared(state);
  if (place === null || stake === null || !hand || beingSet(state) !== null) return NOTHING;
  const above = (box: Box): Box => ({ ...box, y: layout.row.y - box.height / 2 });
  return together([
    laidOut(view, place, hand, above(highBox(layout)), above(lowBox(layout))),
    place === state.bank?.place || view.options.seatNumbers
      ? nameplate(
          'whose-showing',
          word(place === state.bank?.place ? 'print.bankersHand' : 'print.shownHand'),
          shift(centre(above(highBox(layout))), -130, -64),
        )
      : NOTHING,
    {
      sprites: [
        { ...lightOnPlace(layout, place), id: `showing-${place}`, instant: false, alpha: 0.55 },
        {
          id: 'push',
          art: buttonArt(word('print.push'), PUSH_SIZE, PUSH_SIZE, 'felt'),
          depth: DEPTH.light,
          ...layout.push,
        },
      ],
      things: [
        {
          id: 'push',
          label: word('thing.push', { name: word(`place.${stake}`) }),
          box: boxAt(layout.push, PUSH_SIZE),
          tap: () => view.send({ type: 'tie', place: stake }),
        },
      ],
    },
  ]);
}

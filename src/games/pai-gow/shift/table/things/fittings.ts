import { noteArt } from '../../../../../felt/art/notes';
import { boxAt, centre } from '../../../../../felt/geometry';
import type { Interactive, Layer } from '../../../../../felt/interactive';
import { DEPTH } from '../../../../../felt/picture';
import { inView } from '../../../table/layout/positions';
import { slotArt, tipBoxArt } from '../art/fittings';
import { movable } from '../movable';
import { frontOf, personAt, spotsOf } from '../spots';
import { choice, dayName, word, type ShiftView } from '../view';

/** Cash can be taken from the slot only for the player whom the work in hand is for. */
function slot(view: ShiftView): Interactive {
  const { state, layout } = view;
  const place = state.shift.job?.place ?? null;
  const thing = { id: 'slot', label: word('thing.slot'), box: spotsOf(layout).slot };
  if (place === null) return { ...thing, tap: () => undefined };
  const pay = choice(view, 'pay-cash', { type: 'pay-cash' });
  const drops = [frontOf(layout, place), personAt(layout, place)].map((box) => ({ box, choice: pay }));
  return movable({ ...thing, drops, items: [pay] });
}

/** The tip box, the drop slot, and the plate with the table's number and the day. */
export function fittings(view: ShiftView): Layer {
  const { state, layout } = view;
  const { tipBox, slot: slotBox } = spotsOf(layout);
  const [name, day] = [word('print.table', { table: state.shift.table }), dayName(state.shift.today)];
  const plate = noteArt(day, name, 132);
  const plateBox = inView(layout, boxAt(layout.history, plate.width, plate.height));
  const depth = DEPTH.light + 2;
  return {
    sprites: [
      { id: 'tip-box', art: tipBoxArt(tipBox.width, tipBox.height, word('print.tips')), depth, ...centre(tipBox) },
      {
        id: `slot-${state.shift.box}`,
        art: slotArt(slotBox.width, slotBox.height, word('print.drop')),
        depth,
        ...centre(slotBox),
      },
      { id: 'table-plate', art: plate, depth: DEPTH.props, ...centre(plateBox) },
    ],
    things: [
      { id: 'tip-box', label: word('thing.tipBox'), box: tipBox, tap: () => undefined },
      ...(state.shift.inRound ? [] : [slot(view)]),
      { id: 'table-plate', label: word('thing.plate', { name, day }), box: plateBox, tap: () => undefined },
    ],
  };
}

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

/** The plate with the table's number and the day, under the limits. Pay tables have that place during a round. */
export function tablePlate({ state, layout }: ShiftView): Layer {
  const [name, day] = [word('print.table', { table: state.shift.table }), dayName(state.shift.today)];
  const art = noteArt(day, name, 118);
  const box = inView(layout, boxAt(layout.pays, art.width, art.height));
  return {
    sprites: [{ id: 'table-plate', art, depth: DEPTH.props, ...centre(box) }],
    things: [{ id: 'table-plate', label: word('thing.plate', { name, day }), box, tap: () => undefined }],
  };
}

/** The tip box and the drop slot, at the two ends of the rail. */
export function fittings(view: ShiftView): Layer {
  const { box: dropBox, inRound } = view.state.shift;
  const { tipBox, slot: slotBox } = spotsOf(view.layout);
  const depth = DEPTH.light + 2;
  const opening = slotArt(slotBox.width, slotBox.height, word('print.drop'));
  // A new drop box comes in from the side, as the old one goes.
  const aside = { x: view.layout.width + slotBox.width };
  return {
    sprites: [
      { id: 'tip-box', art: tipBoxArt(tipBox.width, tipBox.height, word('print.tips')), depth, ...centre(tipBox) },
      { id: `drop-box-${dropBox}`, art: opening, depth, from: aside, exit: aside, ...centre(slotBox) },
    ],
    things: [
      { id: 'tip-box', label: word('thing.tipBox'), box: tipBox, tap: () => undefined },
      ...(inRound ? [] : [slot(view)]),
    ],
  };
}

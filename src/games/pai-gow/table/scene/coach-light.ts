import { boxAt, type Box } from '../../../../felt/geometry';
import { EMPTY_LAYER, findThing, type Layer } from '../../../../felt/interactive';
import { spotlight } from '../../../../felt/layers/spotlight';
import { DEPTH } from '../../../../felt/picture';
import { DEALER, SEATS, SLOTS } from '../../procedure/state';
import { machineBox } from '../art/machine';
import { lightOnPlace } from '../gestures/drop-targets';
import { instructionOf, seatId } from '../instruction';
import { holderBox, PITCH, placeAt, poolBox, STACK_LENGTH } from '../layout/positions';
import { word, type TableView } from '../view';

const PLACES = [DEALER, ...SEATS];
/** These get a label, because nothing printed on the table says what they are. */
const NAMED = ['rack', 'boxes', 'holder', 'saucer', 'deck'] as const;

/** The box of something that an instruction names. Some are areas, such as the rack, and are not in `table.things`. */
export function boxOf({ layout }: TableView, table: Layer, id: string): Box | undefined {
  const place = PLACES.find((each) => seatId(each) === id);
  if (place !== undefined) return boxAt(placeAt(layout, place), 0);
  const areas: Readonly<Record<string, Box>> = {
    rack: layout.rack,
    boxes: boxAt(layout.row, SLOTS.length * PITCH, STACK_LENGTH + 16),
    holder: holderBox(layout),
    pool: poolBox(layout),
    machine: machineBox(layout),
  };
  return areas[id] ?? findThing(table, id)?.box;
}

/** Lights the seat that the coach names, and rings the things that it points to. */
export function coachLight(view: TableView, table: Layer): Layer {
  const { state, layout, draft, options } = view;
  if (!options.coached) return EMPTY_LAYER;
  const { targets, step } = instructionOf(state, draft);
  const places = PLACES.filter((place) => targets.includes(seatId(place)));
  const seats = places.map((place) => ({ ...lightOnPlace(layout, place), id: `lit-${seatId(place)}`, instant: false }));
  // The light on a seat already covers the cards there, so they need no ring.
  const lit = places.flatMap((place) => [seatId(place), `hand-${place}`]);
  const rings = targets.flatMap((id) => {
    const box = lit.includes(id) ? undefined : boxOf(view, table, id);
    const named = NAMED.find((each) => each === id);
    const name = named && word(`name.${named}`, { case: step });
    return box ? spotlight(id, box, { name, depth: DEPTH.chips - 2 }) : [];
  });
  return { sprites: [...seats, ...rings], things: [] };
}

import { boxAt } from '../../../../felt/geometry';
import { DEPTH } from '../../../../felt/picture';
import { spotlight } from '../../../../felt/layers/spotlight';
import type { Box } from '../../../../felt/table';
import { EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { DEALER, SEATS, SLOTS } from '../../procedure/state';
import { lightOnPlace } from '../gestures/drop-targets';
import { instruct, seatId } from '../instruction';
import { holderBox, PITCH, placeAt, poolBox } from '../layout/spots';
import { word, type TableView } from '../view';
import { machineBox } from '../things/shuffling-machine';
import { STACK_LENGTH } from '../things/stacks';

const PLACES = [DEALER, ...SEATS];
/** Nothing printed on the table says what these are. */
const NAMED = ['rack', 'boxes', 'holder', 'saucer', 'deck'];

/** Where one of an instruction's things lies. Some are not handled as one piece, so they are not among the table's. */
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
  return areas[id] ?? table.things.find((thing) => thing.id === id)?.box;
}

/** Lights the seat that the coach names, and rings the things that it points to. */
export function coachLight(view: TableView, table: Layer): Layer {
  const { state, layout, draft, options } = view;
  if (!options.coached) return EMPTY_LAYER;
  const { things, step } = instruct(state, draft);
  const places = PLACES.filter((place) => things.includes(seatId(place)));
  const seats = places.map((place) => ({ ...lightOnPlace(layout, place), id: `lit-${seatId(place)}`, instant: false }));
  // The light on a seat takes in the cards that lie there.
  const lit = places.flatMap((place) => [seatId(place), `hand-${place}`]);
  const rings = things.flatMap((id) => {
    const box = lit.includes(id) ? undefined : boxOf(view, table, id);
    const name = NAMED.includes(id) ? word(`name.${id}`, { case: step }) : undefined;
    return box ? spotlight(id, box, { name, depth: DEPTH.chips - 2 }) : [];
  });
  return { sprites: [...seats, ...rings], things: [] };
}

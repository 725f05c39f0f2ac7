import { boxAt, centre, shift, type Box } from '../../../../../felt/geometry';
import { EMPTY_LAYER, findThing, type Layer } from '../../../../../felt/interactive';
import { spotlight } from '../../../../../felt/layers/spotlight';
import { SEATS } from '../../../procedure/state';
import { isRoundDuty, shiftInstructionOf } from '../instruction';
import { frontOf, spotsOf } from '../spots';
import { word, type ShiftView } from '../view';

/** These get a label, because a beginner would not know them. */
const NAMED = ['hands', 'pen', 'rack', 'way-out'] as const;

/** The box of a thing or an area that a route names. */
export function boxOf({ layout }: ShiftView, table: Layer, id: string): Box | undefined {
  const { rack } = layout;
  const { desk, wayOut } = spotsOf(layout);
  const place = SEATS.find((seat) => id === `front-${seat}`);
  if (place !== undefined) return boxAt(centre(frontOf(layout, place)), 124);
  const areas: Readonly<Record<string, Box>> = {
    rack,
    desk,
    'rack-edge': boxAt(shift(centre(rack), 0, -rack.height / 2 - 12), rack.width, 24),
    'way-out': wayOut,
  };
  return areas[id] ?? findThing(table, id)?.box;
}

export function coachLight(view: ShiftView, table: Layer): Layer {
  if (!view.options.coached || isRoundDuty(view.state)) return EMPTY_LAYER;
  const sprites = shiftInstructionOf(view.state, view.draft).targets.flatMap((id) => {
    const box = boxOf(view, table, id);
    const named = NAMED.find((each) => each === id);
    return box ? spotlight(id, box, { name: named && word(`name.${named}`) }) : [];
  });
  return { sprites, things: [] };
}

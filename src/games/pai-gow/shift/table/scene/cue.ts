import type { Effect } from '../../../../../felt/picture';
import type { Sound } from '../../../../../felt/sound/recipes';
import type { Cue } from '../../../../../felt/table-definition';
import { centre, shift } from '../../../../../felt/geometry';
import { findThing } from '../../../../../felt/interactive';
import { paiGowTable } from '../../../table/scene/definition';
import { reaching } from '../../../table/things/player-figure';
import { isShiftMove } from '../../procedure';
import type { ShiftMove } from '../../procedure/moves';
import type { ShiftState } from '../../procedure/state';
import { heldAt } from '../spots';
import { handsSprite } from '../things/own-hands';
import { incoming } from '../things/piles';
import type { ShiftView } from '../view';
import { roundView } from './round-view';

/** A move that is not listed is silent. */
const SOUND_OF: Readonly<Partial<Record<ShiftMove['type'], Sound>>> = {
  'clear-hands': 'slide',
  'take-from-hand': 'slide',
  'spread-cash': 'strip',
  'drop-cash': 'knock',
  'bring-out': 'chip',
  'put-back': 'chips',
  prove: 'chips',
  'hand-over': 'chips',
  'give-back': 'chips',
  rack: 'chips',
  'count-tube': 'chips',
  'tap-tip': 'knock',
  'box-tip': 'chip',
  'take-dealer-bet': 'chips',
  'pay-dealer-bet': 'chips',
  sign: 'slide',
  file: 'card',
  'spread-deck': 'riffle',
  'wash-deck': 'strip',
  'stack-deck': 'card',
  'bag-deck': 'card',
  'tap-shoulder': 'click',
  'check-limits': 'click',
};

const REACH_MS = 700;

/** The hands rise, and turn over to show their palms. */
function clearing({ layout }: ShiftView): Effect[] {
  const sprite = { ...handsSprite(layout, 'palm'), id: 'palms' };
  const raised = { y: sprite.y - 30, scaleX: 1.2, scaleY: 1.2 };
  return [
    { sprite, frames: [{ scaleX: 0.1 }, raised, raised, raised, { scaleX: 0.1 }], duration: 900, hides: 'hands' },
  ];
}

/** The tip knocks twice on the edge of the rack. */
function knocking(view: ShiftView): Effect[] {
  const { job } = view.state.shift;
  const layer = job && incoming(view, job);
  const sprite = layer?.sprites.find(({ id }) => findThing(layer, id));
  const edge = shift(centre(view.layout.rack), 0, -view.layout.rack.height / 2);
  const up = shift(edge, 0, -26);
  return sprite ? [{ sprite, frames: [up, edge, up, edge, up, {}], duration: 700, hides: sprite.id }] : [];
}

function effectsOf(view: ShiftView, { type }: ShiftMove): Effect[] {
  const place = view.state.shift.job?.place ?? null;
  if (type === 'clear-hands' && !view.state.shift.inRound) return clearing(view);
  if (type === 'tap-tip') return knocking(view);
  const takesChips = place !== null && (type === 'hand-over' || type === 'give-back');
  return takesChips ? reaching(roundView(view), place, heldAt(view.layout, place), REACH_MS) : [];
}

export function cue(view: ShiftView, before: ShiftState): Cue {
  const { move, state } = view;
  const lid: Sound[] = state.shift.locked === before.shift.locked ? [] : ['lid'];
  if (!move || !isShiftMove(move))
    return state.shift.inRound && before.shift.inRound
      ? paiGowTable.cue(roundView(view), before)
      : { sounds: lid, effects: [] };
  if (state.slips.some(({ then }) => then === 'stopped')) return { sounds: [], effects: [] };
  const sound = SOUND_OF[move.type];
  return { sounds: [...(sound ? [sound] : []), ...lid], effects: effectsOf(view, move) };
}

import type { Point } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { reach, travel, withdrawn } from '../../../../felt/gestures/stroke';
import type { Sprite } from '../../../../felt/picture';
import type { Box } from '../../../../felt/table';
import type { Thing } from '../../../../felt/thing';
import { DEALER, type Hand } from '../../procedure/state';
import { formatCard } from '../../rules/cards';
import { arrange } from '../../rules/ranking';
import { toHolder } from '../gestures/targets';
import { offer, word, type TableView } from '../view';

const FLICK = 26;
/** A longer drag was on its way to the holder. */
const FLICK_REACH = 170;

/** A hand's two halves, each in the order in which a dealer lays it out. */
export function halves({ state }: TableView, hand: Hand): { high: number[]; low: number[] } {
  const { high = [], low = [] } = hand.setting ?? {};
  return { high: arrange(high, state.house.wheel), low: arrange(low, state.house.wheel) };
}

/** How a place's face-down cards come and go: from whatever was just delivered, and off to the holder. */
export function comings({ state, move, layout }: TableView, place: number): Pick<Sprite, 'group' | 'from' | 'exit'> {
  const from = move?.type === 'deliver' ? `stack-${move.slot}` : `packet-${state.delivered - 1}`;
  return { group: `hand-${place}`, from, exit: { ...layout.holder, angle: Math.PI / 2 } };
}

function label(view: TableView, place: number, hand: Hand): string {
  const name = word(`place.${place}`);
  if (hand.open) {
    const { high, low } = halves(view, hand);
    return word('thing.hand', { case: 'open', name, high: high.map(formatCard), low: low.map(formatCard) });
  }
  const live = hand.setting ? 'set' : 'held';
  return word('thing.hand', {
    case: place === DEALER ? 'down' : view.state.places[place]?.player ? live : 'dead',
    name,
  });
}

/** Any place's cards: a flick turns them up, and a drag to the holder discards them. */
export function handThing(view: TableView, place: number, hand: Hand, box: Box): Thing {
  const id = `hand-${place}`;
  const gathers = place === DEALER && hand.setting !== null;
  const open = offer(view, { type: 'open', place });
  const drag: Thing['drag'] = (from: Point) =>
    carry(id, from, (stroke) => {
      const dropped = toHolder(view, stroke.to, gathers ? { type: 'gather' } : { type: 'collect', place });
      const flicked = travel(stroke) >= FLICK && reach(stroke) <= FLICK_REACH && !withdrawn(stroke);
      return dropped ?? (flicked && !gathers ? open : undefined);
    });
  const tap = [open, offer(view, { type: 'collect', place }), offer(view, { type: 'gather' })];
  return { id, label: label(view, place, hand), box, tap, drag };
}

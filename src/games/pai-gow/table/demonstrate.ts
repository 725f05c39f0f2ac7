import { centre, shift, type Point } from '../../../felt/geometry';
import type { Demonstration } from '../../../felt/ghost';
import type { Part } from '../../../felt/thing';
import type { MoveOf, PaiGowMove } from '../procedure/moves';
import { bankerOf, beingSet, DEALER } from '../procedure/state';
import { sumOf, tapsFor } from './draft';
import { unfinishedPass } from './gestures/sweep';
import { betAt, placeAt, poolBox, PUSH, rackChipAt, slotAt } from './layout/spots';
import { compared, stakeId } from './sight';
import { aimOf } from './spending';
import { setButtonBox, unsetCardAt } from './things/dealer-hand';
import type { TableView } from './view';

type Strokes = Point[][];

/** While a round is watched, the finger keeps pace card by card. Otherwise it shows the rest of the pass. */
function sweep({ state, layout, options }: TableView, { slot }: MoveOf<'deal'>): Demonstration {
  const { strokes } = state.deck;
  if (!options.interactive)
    return { strokes: [[slotAt(layout, strokes.at(-1) ?? slot), slotAt(layout, slot)]], brief: true };
  const rightwards = (unfinishedPass(strokes)?.way ?? 3 - slot) > 0;
  return { strokes: [[slotAt(layout, slot), slotAt(layout, rightwards ? 6 : 0)]] };
}

/** Counts out what is still missing from a sum, then confirms it, or carries it to where no button is aimed. */
function spending({ state, layout, draft }: TableView, move: MoveOf<'pay' | 'commission' | 'house-bet'>): Strokes {
  const { tray } = layout;
  const over = sumOf(draft) > move.sum;
  const taps = tapsFor(over ? move.sum : move.sum - sumOf(draft)).map((tap) => [
    tap === 'times' ? centre(tray.times) : rackChipAt(layout, tap),
  ]);
  const use = move.type === 'commission' ? move.type : 'pay';
  const aim = aimOf(state, use);
  const stake = move.type === 'house-bet' ? { place: DEALER } : move;
  const aimed = aim?.type === move.type && (aim.type === 'house-bet' || stakeId(aim) === stakeId(stake));
  const spot = betAt(layout, stake.place, move.type === 'pay' ? move.bet : undefined);
  return [...(over ? [[centre(tray.clear)]] : []), ...taps, aimed ? [centre(tray[use])] : [centre(tray.sum), spot]];
}

function strokesOf(view: TableView, part: Part, move: PaiGowMove): Strokes {
  const { layout, state, draft } = view;
  const on = (id: string, path: (at: Point) => Point[]): Strokes => {
    const thing = part.things.find((each) => each.id === id);
    return thing ? [path(centre(thing.box))] : [];
  };
  const tap = (id: string): Strokes => on(id, (at) => [at]);
  const drag = (id: string, to: Point): Strokes => on(id, (at) => [at, to]);
  const flick = (id: string, x: number, y: number): Strokes => on(id, (at) => [at, shift(at, x, y)]);
  switch (move.type) {
    case 'shuffle':
      return move.move === 'riffle'
        ? flick('deck', 100, 0)
        : move.move === 'strip'
          ? flick('deck', 0, 80)
          : tap('deck');
    case 'cut':
      return flick('deck', 0, -80);
    case 'spread':
      return on('deck', (at) => [shift(at, -55, 0), shift(at, 65, 0)]);
    case 'discard':
      return drag('deck', layout.holder);
    case 'push':
      return flick(`stack-${move.slot}`, 0, -PUSH - 12);
    case 'turn':
      return on(`stack-${move.slot}`, (at) =>
        [-2.2, -1.7, -1.2, -0.7, -0.2].map((angle) => shift(at, Math.cos(angle) * 46, Math.sin(angle) * 46)),
      );
    case 'square':
      return flick(`stack-${move.slot}`, 0, PUSH + 12);
    case 'shake':
      return on('cup', (at) => [at, shift(at, -30, -80), at]);
    case 'set-down':
      return flick('cup', -14, 36);
    case 'lift-lid':
      return drag('lid', layout.lid);
    case 'cover':
      return on('cup', (at) => [layout.lid, at]);
    case 'put-away':
      return drag('cup', layout.saucer);
    case 'load':
      return drag('deck', layout.machine);
    case 'press':
      return tap('button');
    case 'deliver':
      return drag(`stack-${move.slot}`, placeAt(layout, move.place));
    case 'deliver-packet':
      return drag('packet', placeAt(layout, move.place));
    case 'refuse':
      return tap(`bet-${move.place}`);
    case 'collect':
      return drag(`hand-${move.place}`, layout.holder);
    case 'gather':
      return drag(`hand-${DEALER}`, layout.holder);
    case 'open':
      return flick(`hand-${move.place}`, 0, move.place === DEALER ? -70 : 70);
    case 'set': {
      const hand = state.places[beingSet(state) ?? DEALER]?.hand;
      const cards = [
        ...draft.low.filter((card) => !move.low.includes(card)),
        ...move.low.filter((card) => !draft.low.includes(card)),
      ];
      return hand ? [...cards.map((card) => [unsetCardAt(view, hand, card)]), [centre(setButtonBox(layout))]] : [];
    }
    case 'take':
      return drag(stakeId(move), centre(layout.rack));
    case 'pool':
      return drag(stakeId(move), centre(poolBox(layout)));
    case 'tie':
      return tap(compared(state) === move.place && !move.bet ? 'push' : stakeId(move));
    case 'pay':
    case 'commission':
    case 'house-bet':
      return spending(view, move);
    case 'allow-bank':
      return drag('marker', placeAt(layout, move.place));
    case 'refuse-bank':
      return on(`request-${move.place}`, (at) => [at, placeAt(layout, move.place)]);
    case 'offer-cut':
      return drag('deck', placeAt(layout, bankerOf(state)));
    case 'hand-cup':
      return drag('cup', placeAt(layout, move.place));
    case 'stop':
    case 'ask-wait':
      return drag(`player-${move.place}`, placeAt(layout, move.place));
    case 'help':
      return drag(`hand-${move.place}`, placeAt(layout, DEALER));
    case 'move-bank':
      return drag(`hand-${bankerOf(state)}`, layout.dealer);
    case 'clear-pool':
      return drag('pool', placeAt(layout, bankerOf(state)));
    case 'count':
      return on(`hand-${move.place}`, (at) => [shift(at, -30, 0), shift(at, 50, 0)]);
    case 'envy':
      return state.places[move.place]?.player?.envyButton
        ? drag(`envy-${move.place}`, layout.envy)
        : drag('envy', placeAt(layout, move.place));
    case 'offer':
      return drag(`hand-${move.from}`, placeAt(layout, move.place));
    case 'deal':
    case 'call':
    case 'call-number':
    case 'wait':
      return [];
  }
}

/** The path of a finger that makes a move on the table as `part` shows it. */
export function demonstrate(view: TableView, part: Part, move: PaiGowMove): Demonstration | undefined {
  if (move.type === 'deal') return sweep(view, move);
  const strokes = strokesOf(view, part, move);
  return strokes.length > 0 ? { strokes } : undefined;
}

import { backArt, pileArt } from '../../../../felt/art/card';
import { shift, type Point } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import { heading, reach, travel, wasTakenBack, type Stroke } from '../../../../felt/gestures/stroke';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { EMPTY_LAYER, type Gesture, type Layer } from '../../../../felt/interactive';
import { SHUFFLE_MOVES } from '../../procedure/house';
import { SLOTS, type PaiGowState } from '../../procedure/state';
import { HOPPER } from '../art/machine';
import { isDealing, inSlots, onRow, sweepOr } from '../gestures/deal';
import { toBanker, toBox, toHolder } from '../gestures/drop-targets';
import { CARD, deckBox } from '../layout/spots';
import { poolIsOut } from '../selectors';
import { moveItem, moveItems, word, type TableView } from '../view';
import { machineBox } from './shuffling-machine';

const FLICK = 24;
/** A longer drag was on its way somewhere. */
const FLICK_REACH = 320;
/** A shorter drag towards the nearest seat is a cut. */
const OFFERED = 150;
const FAN_WIDTH = 112;

function isDeckWhole(state: PaiGowState): boolean {
  return state.deck.strokes.length === 0 && state.delivered === 0;
}

function readDeckDrag(view: TableView, stroke: Stroke): Intent | undefined {
  const { state, layout } = view;
  const direction = heading(stroke);
  const loads = state.scenario.shuffle === 'machine' && toBox(view, stroke.to, machineBox(layout), { type: 'load' });
  if (loads) return loads;
  const far = isDeckWhole(state) && travel(stroke) > OFFERED;
  const offered = far && toBanker(view, stroke.to, { type: 'offer-cut' });
  if (offered) return offered;
  // The holder lies below the deck, where a strip ends too, and a stroke across may drift towards it.
  const dropped =
    !isDeckWhole(state) && stroke.to.y - stroke.from.y > 40 && toHolder(view, stroke.to, { type: 'discard' });
  if (dropped) return dropped;
  if (travel(stroke) < FLICK || reach(stroke) > FLICK_REACH || wasTakenBack(stroke)) return undefined;
  if (isDeckWhole(state)) {
    return moveItem(
      view,
      direction === 'up' ? { type: 'cut' } : { type: 'shuffle', move: direction === 'down' ? 'strip' : 'riffle' },
    );
  }
  const slot = Math.round(inSlots(layout, stroke.to).x);
  if (isDealing(state) && onRow(layout, stroke.to)) {
    return SLOTS.includes(slot) ? moveItem(view, { type: 'deal', slot }, word('move.dealCard')) : undefined;
  }
  return direction === 'sideways' && state.deck.at !== 'spread' ? moveItem(view, { type: 'spread' }) : undefined;
}

function deckGesture(view: TableView, from: Point): Gesture {
  const gesture = carry('deck', from, (stroke) => readDeckDrag(view, stroke));
  const { bank, house, deck } = view.state;
  // The way to the banker lies across the row, and carrying the deck there must not deal.
  const uncut = bank && house.cut === 'banker-first' && isDeckWhole(view.state) && !deck.moves.includes('offer-cut');
  return isDealing(view.state) && !uncut ? sweepOr(view, from, gesture) : gesture;
}

function dealMenu(view: TableView): MenuItem {
  const pass = (id: string, slots: readonly number[]): MenuItem => ({
    id,
    label: word(`move.${id}`),
    stay: true,
    run: () => void slots.some((slot) => view.send({ type: 'deal', slot }).slips.some(({ then }) => then !== 'stands')),
  });
  const singles = moveItems(view, 'slot', SLOTS, (slot) => ({ type: 'deal', slot }));
  const items = [
    pass('dealRight', SLOTS),
    pass('dealLeft', SLOTS.toReversed()),
    ...singles.map((item) => ({ ...item, stay: true })),
  ];
  return { id: 'deal', label: word('move.deal'), items };
}

function menu(view: TableView): MenuItem[] {
  return [
    ...SHUFFLE_MOVES.map((move) => ({ ...moveItem(view, { type: 'shuffle', move }), stay: true })),
    moveItem(view, { type: 'cut' }),
    ...(view.state.bank ? [moveItem(view, { type: 'offer-cut' })] : []),
    view.state.scenario.shuffle === 'hand' ? dealMenu(view) : moveItem(view, { type: 'load' }),
    moveItem(view, { type: 'spread' }),
    moveItem(view, { type: 'discard' }),
  ];
}

function sprites({ state, layout }: TableView): Sprite[] {
  const { cards, at } = state.deck;
  const hopper = shift(layout.machine, HOPPER.x, HOPPER.y);
  const exit = { ...layout.holder, angle: Math.PI / 2 };
  if (at === 'spread') {
    const pitch = Math.min(30, FAN_WIDTH / Math.max(1, cards - 1));
    return Array.from({ length: cards }, (_, index) => {
      const across = (index - (cards - 1) / 2) * pitch;
      const pose = { ...shift(layout.deck, across, across ** 2 / 420), angle: across / 300 };
      return {
        id: `stub-${index}`,
        group: 'deck',
        art: backArt(CARD.row),
        depth: DEPTH.cards + index,
        from: 'deck',
        exit,
        ...pose,
      };
    });
  }
  // An unspread stub is drawn alike whatever it holds: its count has to be looked for.
  const art = pileArt(Math.max(cards, 6), CARD.row);
  const toMachine = state.scenario.shuffle === 'machine' && isDeckWhole(state);
  const from = state.machine.number === null ? undefined : hopper;
  return [
    {
      id: 'deck',
      group: 'deck',
      art,
      depth: DEPTH.cards,
      from,
      exit: toMachine ? { ...exit, ...hopper } : exit,
      ...layout.deck,
    },
  ];
}

export function deck(view: TableView): Layer {
  const { state, layout } = view;
  const { at, cards } = state.deck;
  if (at === 'machine' || at === 'holder') return EMPTY_LAYER;
  if (poolIsOut(state)) {
    // Cards that were left out make way for the pool. The holder's menu still discards them.
    const pose = { ...shift(layout.holder, -24, -8), angle: 1.2 };
    return { sprites: [{ id: 'deck', art: pileArt(cards, CARD.row), depth: DEPTH.cards, ...pose }], things: [] };
  }
  const label = word('thing.deck', { case: at === 'spread' ? at : isDeckWhole(state) ? 'whole' : 'left', cards });
  const title = word('thing.deck', { case: isDeckWhole(state) ? 'whole' : 'left' });
  const box = deckBox(layout);
  return {
    sprites: sprites(view),
    things: [{ id: 'deck', label, title, box, tap: menu(view), drag: (from) => deckGesture(view, from) }],
  };
}

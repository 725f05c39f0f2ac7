import { backArt, pileArt } from '../../../../felt/art/card';
import { shift, type Point } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import { heading, reach, travel, withdrawn, type Stroke } from '../../../../felt/gestures/stroke';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { NOTHING, type Gesture, type Layer } from '../../../../felt/interactive';
import { SHUFFLE_MOVES } from '../../procedure/house';
import { SLOTS, type PaiGowState } from '../../procedure/state';
import { HOPPER } from '../art/machine';
import { dealing, inSlots, onRow, sweepOr } from '../gestures/deal';
import { toBanker, toBox, toHolder } from '../gestures/drop-targets';
import { CARD, deckBox } from '../layout/spots';
import { poolIsOut } from '../selectors';
import { offer, offerEach, word, type TableView } from '../view';
import { machineBox } from './shuffling-machine';

const FLICK = 24;
/** A longer drag was on its way somewhere. */
const FLICK_REACH = 320;
/** A shorter drag towards the nearest seat is a cut. */
const OFFERED = 150;
const FAN_WIDTH = 112;

function whole(state: PaiGowState): boolean {
  return state.deck.strokes.length === 0 && state.delivered === 0;
}

function read(view: TableView, stroke: Stroke): Intent | undefined {
  const { state, layout } = view;
  const way = heading(stroke);
  const loads = state.scenario.shuffle === 'machine' && toBox(view, stroke.to, machineBox(layout), { type: 'load' });
  if (loads) return loads;
  const far = whole(state) && travel(stroke) > OFFERED;
  const offered = far && toBanker(view, stroke.to, { type: 'offer-cut' });
  if (offered) return offered;
  // The holder lies below the deck, where a strip ends too, and a stroke across may drift towards it.
  const dropped = !whole(state) && stroke.to.y - stroke.from.y > 40 && toHolder(view, stroke.to, { type: 'discard' });
  if (dropped) return dropped;
  if (travel(stroke) < FLICK || reach(stroke) > FLICK_REACH || withdrawn(stroke)) return undefined;
  if (whole(state)) {
    return offer(view, way === 'up' ? { type: 'cut' } : { type: 'shuffle', move: way === 'down' ? 'strip' : 'riffle' });
  }
  const slot = Math.round(inSlots(layout, stroke.to).x);
  if (dealing(state) && onRow(layout, stroke.to)) {
    return SLOTS.includes(slot) ? offer(view, { type: 'deal', slot }, word('move.dealCard')) : undefined;
  }
  return way === 'sideways' && state.deck.at !== 'spread' ? offer(view, { type: 'spread' }) : undefined;
}

function drag(view: TableView, from: Point): Gesture {
  const gesture = carry('deck', from, (stroke) => read(view, stroke));
  const { bank, house, deck } = view.state;
  // The way to the banker lies across the row, and carrying the deck there must not deal.
  const uncut = bank && house.cut === 'banker-first' && whole(view.state) && !deck.moves.includes('offer-cut');
  return dealing(view.state) && !uncut ? sweepOr(view, from, gesture) : gesture;
}

function dealMenu(view: TableView): MenuItem {
  const pass = (id: string, slots: readonly number[]): MenuItem => ({
    id,
    label: word(`move.${id}`),
    stay: true,
    run: () => void slots.some((slot) => view.send({ type: 'deal', slot }).slips.some(({ then }) => then !== 'stands')),
  });
  const singles = offerEach(view, 'slot', SLOTS, (slot) => ({ type: 'deal', slot }));
  const items = [
    pass('dealRight', SLOTS),
    pass('dealLeft', SLOTS.toReversed()),
    ...singles.map((item) => ({ ...item, stay: true })),
  ];
  return { id: 'deal', label: word('move.deal'), items };
}

function menu(view: TableView): MenuItem[] {
  return [
    ...SHUFFLE_MOVES.map((move) => ({ ...offer(view, { type: 'shuffle', move }), stay: true })),
    offer(view, { type: 'cut' }),
    ...(view.state.bank ? [offer(view, { type: 'offer-cut' })] : []),
    view.state.scenario.shuffle === 'hand' ? dealMenu(view) : offer(view, { type: 'load' }),
    offer(view, { type: 'spread' }),
    offer(view, { type: 'discard' }),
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
  const toMachine = state.scenario.shuffle === 'machine' && whole(state);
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
  if (at === 'machine' || at === 'holder') return NOTHING;
  if (poolIsOut(state)) {
    // Cards that were left out make way for the pool. The holder's menu still discards them.
    const pose = { ...shift(layout.holder, -24, -8), angle: 1.2 };
    return { sprites: [{ id: 'deck', art: pileArt(cards, CARD.row), depth: DEPTH.cards, ...pose }], things: [] };
  }
  const label = word('thing.deck', { case: at === 'spread' ? at : whole(state) ? 'whole' : 'left', cards });
  const title = word('thing.deck', { case: whole(state) ? 'whole' : 'left' });
  const box = deckBox(layout);
  return {
    sprites: sprites(view),
    things: [{ id: 'deck', label, title, box, tap: menu(view), drag: (from) => drag(view, from) }],
  };
}

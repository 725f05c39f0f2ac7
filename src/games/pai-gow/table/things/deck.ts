import { backArt, pileArt } from '../../../../felt/art/card';
import { centre, QUARTER_TURN, shift } from '../../../../felt/geometry';
import { EMPTY_LAYER, lazyMenu, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { SHUFFLE_MOVES } from '../../procedure/house';
import { dealsCardByCard, dealsPackets, methodOf } from '../../procedure/method';
import { isSearching } from '../../procedure/progress';
import { SLOTS } from '../../procedure/state';
import { SHUFFLER } from '../art/dealing-furniture';
import { HOPPER } from '../art/machine';
import { deckGesture } from '../gestures/drag-deck';
import { liesInShoe, standBox } from '../layout/dealing-furniture';
import { CARD, deckBox } from '../layout/positions';
import { isDeckWhole, poolIsOut } from '../selectors';
import { moveItem, moveItems, word, type TableView } from '../view';

const FAN_WIDTH = 112;

function dealMenu(view: TableView): MenuItem {
  if (dealsCardByCard(view.state)) {
    const places = moveItems(view, 'place', SLOTS, (slot) => ({ type: 'deal', slot }));
    return { id: 'deal', label: word('move.deal'), items: places.map((item) => ({ ...item, stay: true })) };
  }
  const pass = (id: 'dealRight' | 'dealLeft', slots: readonly number[]): MenuItem => ({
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

function shuffleMenu(view: TableView): MenuItem[] {
  return [
    ...SHUFFLE_MOVES.map((move) => ({ ...moveItem(view, { type: 'shuffle', move }), stay: true })),
    moveItem(view, { type: 'cut' }),
    ...(view.state.bank ? [moveItem(view, { type: 'offer-cut' })] : []),
    ...(methodOf(view.state).shoe ? [moveItem(view, { type: 'load-shoe' })] : []),
    ...(view.state.scenario.shuffle === 'machine' ? [moveItem(view, { type: 'load' })] : []),
  ];
}

function menu(view: TableView): MenuItem[] {
  const { state } = view;
  if (isSearching(state)) return [moveItem(view, { type: 'discard' }), moveItem(view, { type: 'remove-deck' })];
  return [
    ...(state.dealing.inShoe ? [] : shuffleMenu(view)),
    ...(dealsPackets(state) ? [] : [dealMenu(view)]),
    moveItem(view, { type: 'spread' }),
    moveItem(view, { type: 'discard' }),
  ];
}

function sprites({ state, layout }: TableView): Sprite[] {
  const { cards, at } = state.deck;
  const stand = centre(standBox(layout));
  const packets = dealsPackets(state);
  const hopper = packets ? shift(layout.machine, HOPPER.x, HOPPER.y) : shift(stand, SHUFFLER.hopper, 0);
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
  // A stub looks the same with any number of cards, so the trainee has to spread it to count it.
  const art = pileArt(Math.max(cards, 6), CARD.row);
  const toMachine = state.scenario.shuffle === 'machine' && isDeckWhole(state);
  const emptied = state.dealing.shuffler === 'emptied';
  const from = emptied ? shift(stand, SHUFFLER.tray, 0) : packets && state.machine.number !== null ? hopper : undefined;
  return [
    {
      id: 'deck',
      group: 'deck',
      art,
      depth: DEPTH.cards,
      from,
      exit: toMachine ? { ...exit, ...hopper } : exit,
      ...(liesInShoe(state) ? { ...shift(layout.deck, 20, 0), angle: QUARTER_TURN } : layout.deck),
    },
  ];
}

export function deck(view: TableView): Layer {
  const { state, layout } = view;
  const { at, cards } = state.deck;
  if (at === 'machine' || at === 'holder') return EMPTY_LAYER;
  if (poolIsOut(state)) {
    // A stub that was not discarded moves aside for the pool. The holder's menu can still discard it.
    const pose = { ...shift(layout.holder, -24, -8), angle: 1.2 };
    return { sprites: [{ id: 'deck', art: pileArt(cards, CARD.row), depth: DEPTH.cards, ...pose }], things: [] };
  }
  const title = word('thing.deck', { case: liesInShoe(state) ? 'shoe' : isDeckWhole(state) ? 'whole' : 'left' });
  const label = at === 'spread' ? word('thing.deck', { case: at, cards }) : title;
  const box = deckBox(layout);
  return {
    sprites: sprites(view),
    things: [
      { id: 'deck', label, title, box, tap: lazyMenu(() => menu(view)), drag: (from) => deckGesture(view, from) },
    ],
  };
}

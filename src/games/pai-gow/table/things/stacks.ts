import { pileArt } from '../../../../felt/art/card';
import { captionArt, markingArt } from '../../../../felt/art/controls';
import { boxAt, contains, QUARTER_TURN, shift, type Point } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import {
  combine,
  EMPTY_LAYER,
  lazyMenu,
  type Gesture,
  type Interactive,
  type Layer,
} from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { dealsStacks } from '../../procedure/method';
import { DEALER, SEATS, type Stack } from '../../procedure/state';
import { formatCard } from '../../rules/cards';
import { faceUp } from '../art/cards';
import { onRow } from '../gestures/deal';
import { unfinishedPass } from '../gestures/deal-sweep';
import { readStackDrag, sweepFrom } from '../gestures/drag-stack';
import { CARD, deckBox, PITCH, slotAt, STACK_LENGTH, stackAt } from '../layout/positions';
import { isDealing } from '../selectors';
import { labelledItem, moveItem, moveItems, slotName, word, type TableView } from '../view';
import { countable } from './stub-search';

function menu(view: TableView, slot: number): MenuItem[] {
  const places = moveItems(view, 'place', [DEALER, ...SEATS], (place) => ({ type: 'deliver', slot, place }));
  return [
    { id: 'deliver', label: word('move.deliverTo'), items: places },
    ...(['push', 'turn', 'square'] as const).map((type) => moveItem(view, { type, slot })),
    labelledItem(view, { type: 'deal', slot }, word('move.dealCard')),
  ];
}

function interactiveStack(view: TableView, slot: number, stack: Stack): Interactive {
  const { state, layout } = view;
  const id = `stack-${slot}`;
  const { exposed } = state.deck;
  const plain = slotName(slot);
  const name = exposed?.slot === slot ? word('thing.exposed', { name: plain, card: formatCard(exposed.card) }) : plain;
  const box = boxAt(stackAt(layout, slot, stack), PITCH, STACK_LENGTH + 8);
  if (isDealing(state)) {
    const label = word('thing.stack', { case: 'dealing', name, cards: stack.dealt });
    // Turning back at an end deals that place twice running.
    const repeats = !unfinishedPass(state.deck.strokes) && state.house.passes === 'by-turns';
    return { id, label, box, repeats, tap: () => view.send({ type: 'deal', slot }) };
  }
  const marks = stack.pushed ? (stack.turned ? 'both' : 'pushed') : stack.turned ? 'turned' : 'square';
  const drag = (from: Point): Gesture => carry(id, from, (stroke) => readStackDrag(view, slot, stack, stroke));
  return countable(view, slot, {
    id,
    label: word('thing.stack', { case: marks, name }),
    box,
    tap: lazyMenu(() => menu(view, slot)),
    drag,
  });
}

function place(view: TableView, slot: number, stack: Stack): Layer {
  const { state, layout, options } = view;
  const id = `stack-${slot}`;
  const present = stack.dealt > 0 && !stack.delivered;
  const sprites: Sprite[] = [];
  if (isDealing(state)) {
    sprites.push({
      id: `slot-${slot}`,
      art: markingArt(CARD.row + 4, STACK_LENGTH + 4, 8),
      depth: DEPTH.print,
      alpha: 0.6,
      ...slotAt(layout, slot),
    });
  }
  if (present) {
    const pose = { ...stackAt(layout, slot, stack), angle: stack.turned ? QUARTER_TURN : 0 };
    sprites.push({ id, group: id, art: pileArt(stack.dealt, CARD.row), depth: DEPTH.cards + slot, ...pose });
  }
  const exposed = present && state.deck.exposed?.slot === slot ? state.deck.exposed.card : null;
  if (exposed !== null) {
    const pose = { ...shift(stackAt(layout, slot, stack), -8, -44), angle: -0.2 };
    sprites.push({
      ...faceUp(state, exposed, CARD.row),
      group: id,
      depth: DEPTH.cards - 1,
      from: layout.deck,
      ...pose,
    });
  }
  if (present && options.seatNumbers && stack.pushed !== stack.turned) {
    const art = captionArt(word(stack.pushed ? 'print.head' : 'print.tail'), 19);
    sprites.push({
      id: `mark-${slot}`,
      group: id,
      art,
      depth: DEPTH.print + 1,
      ...shift(slotAt(layout, slot), 0, stack.pushed ? 36 : 50),
    });
  }
  return { sprites, things: present || isDealing(state) ? [interactiveStack(view, slot, stack)] : [] };
}

export function stacks(view: TableView): Layer {
  const { state, layout } = view;
  if (!dealsStacks(state)) return EMPTY_LAYER;
  return {
    ...combine(state.stacks.map((stack, slot) => place(view, slot, stack))),
    claim: (from) =>
      isDealing(state) && onRow(layout, from) && !contains(deckBox(layout), from) ? sweepFrom(view, from) : undefined,
  };
}

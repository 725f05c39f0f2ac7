import { CARD_SHAPE, pileArt } from '../../../../felt/art/card';
import { captionArt, markingArt } from '../../../../felt/art/controls';
import { boxAt, contains, QUARTER_TURN, shift, type Point } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import { heading, reach, type Stroke } from '../../../../felt/gestures/stroke';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { EMPTY_LAYER, combine, type Gesture, type Layer, type Interactive } from '../../../../felt/interactive';
import { DEALER, SEATS, type Stack } from '../../procedure/state';
import { formatCard } from '../../rules/cards';
import { faceUp } from '../art/cards';
import { isDealing, inSlots, onRow, sweepOr } from '../gestures/deal';
import { NUDGE_REACH, readNudge } from '../gestures/drag-stack';
import { unfinishedPass } from '../gestures/deal-sweep';
import { lightOn, toPlace } from '../gestures/drop-targets';
import type { Layout } from '../layout/layout';
import { CARD, deckBox, PITCH, PUSH, slotAt } from '../layout/spots';
import { moveItem, moveItems, word, type TableView } from '../view';

export const STACK_LENGTH = CARD.row * CARD_SHAPE;

function stackAt(layout: Layout, slot: number, stack: Stack | undefined): Point {
  // A turned stack at either end moves out a little, to clear its neighbour.
  const outwards = stack?.turned && slot % 6 === 0 ? Math.sign(slot - 3) * 4 : 0;
  return shift(slotAt(layout, slot), outwards, stack?.pushed ? -PUSH : 0);
}

/**
 * Before any dice are thrown, a short drag marks the stack and only a long one delivers it. From then on every
 * drag is a delivery, and one that falls short goes back.
 */
function readStackDrag(view: TableView, slot: number, stack: Stack, stroke: Stroke): Intent | undefined {
  if (view.state.cup.throws > 0 || reach(stroke) > NUDGE_REACH) {
    return toPlace(view, stroke.to, (place) => ({ type: 'deliver', slot, place }));
  }
  const type = readNudge(stroke, stack);
  if (!type) return undefined;
  const after = { ...stack, pushed: type === 'push' || (type === 'turn' && stack.pushed) };
  const turned = type === 'turn' || (type === 'push' && stack.turned);
  const [width, height] = turned ? [STACK_LENGTH, CARD.row] : [CARD.row, STACK_LENGTH];
  const light = lightOn(boxAt(stackAt(view.layout, slot, after), width, height));
  return { ...moveItem(view, { type, slot }), light, angle: turned ? QUARTER_TURN : 0 };
}

/** In mid-deal a sideways drag belongs to the sweep, so only one straight up or down handles the stack. */
function sweepFrom(view: TableView, from: Point): Gesture {
  const slot = Math.round(inSlots(view.layout, from).x);
  const stack = view.state.stacks[slot];
  if (!stack?.dealt) return sweepOr(view, from);
  const upright = (stroke: Stroke): boolean => heading(stroke) === 'up' && reach(stroke) > PUSH;
  const handled = carry('none', from, (stroke) =>
    upright(stroke) ? readStackDrag(view, slot, stack, stroke) : undefined,
  );
  return sweepOr(view, from, handled);
}

function menu(view: TableView, slot: number): MenuItem[] {
  const places = moveItems(view, 'place', [DEALER, ...SEATS], (place) => ({ type: 'deliver', slot, place }));
  return [
    { id: 'deliver', label: word('move.deliverTo'), items: places },
    ...(['push', 'turn', 'square'] as const).map((type) => moveItem(view, { type, slot })),
    moveItem(view, { type: 'deal', slot }, word('move.dealCard')),
  ];
}

function interactiveStack(view: TableView, slot: number, stack: Stack): Interactive {
  const { state, layout } = view;
  const id = `stack-${slot}`;
  const { exposed } = state.deck;
  const plain = word(`slot.${slot}`);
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
  return { id, label: word('thing.stack', { case: marks, name }), box, tap: menu(view, slot), drag };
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
    sprites.push({ ...faceUp(exposed, CARD.row), group: id, depth: DEPTH.cards - 1, from: layout.deck, ...pose });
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
  if (state.scenario.shuffle !== 'hand') return EMPTY_LAYER;
  return {
    ...combine(state.stacks.map((stack, slot) => place(view, slot, stack))),
    claim: (from) =>
      isDealing(state) && onRow(layout, from) && !contains(deckBox(layout), from) ? sweepFrom(view, from) : undefined,
  };
}

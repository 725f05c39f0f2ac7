import { dealsStacks, hasStacks, methodFor, usesDice } from '../method';
import { defineMove, definePhase, judgeOf, ruleBookLine, slotSchema, type DutyOf } from '../phase';
import { stacksAndCupUntouched } from '../progress';
import { PLACES, SLOTS, type PaiGowState } from '../state';
import { checkStubDone } from './stub';

// The dealer marks the first stack to be delivered (the Head) and the last (the Tail).

const marks = {
  'head-tail': { severity: 'major', then: 'stands', step: 'head-tail', criterion: 'head-tail', skill: 'head-tail' },
} as const;

const duties = {
  square: { step: 'head-tail', words: 'square' },
  head: { step: 'head-tail', words: 'head', skill: 'head-tail' },
  tail: { step: 'head-tail', words: 'tail' },
} as const;

const { slip, duty } = judgeOf(marks, duties);

const STACKS = SLOTS.length;

/** The slots in order of delivery, from the Head, wrapping round. `step` is −1 for right to left. */
function orderFrom(head: number, step: 1 | -1): number[] {
  return SLOTS.map((i) => (head + step * i + STACKS) % STACKS);
}

function dueOrder(state: PaiGowState): number[] {
  const named = state.bank?.head;
  return state.house.head === 'right' ? orderFrom(named ?? 6, -1) : orderFrom(named ?? 0, 1);
}

/** Which way along the row the stacks are taken, in this order of delivery. */
export function runOf([head = 0, next = 0]: readonly number[]): 'leftwards' | 'rightwards' {
  return (head + 1) % STACKS === next ? 'rightwards' : 'leftwards';
}

function dueHeadAndTail(state: PaiGowState): { head: number; tail: number } {
  const order = dueOrder(state);
  return { head: order[0] ?? 0, tail: order.at(-1) ?? 0 };
}

function marked(state: PaiGowState, how: 'pushed' | 'turned'): number[] {
  return SLOTS.filter((slot) => state.stacks[slot]?.[how]);
}

/** A wrong Head stands, so delivery runs from the stack that was really pushed, away from its end of the row. */
function orderAsMarked(state: PaiGowState): number[] {
  const [head, ...others] = marked(state, 'pushed');
  if (head === undefined || others.length > 0 || head === dueHeadAndTail(state).head) return dueOrder(state);
  const leftwards = head === 6 || (head !== 0 && state.house.head === 'right');
  return orderFrom(head, leftwards ? -1 : 1);
}

function markStack(state: PaiGowState, how: 'push' | 'turn' | 'square', slot: number): void {
  const stack = state.stacks[slot];
  if (!dealsStacks(state) || !stack || stack.dealt === 0 || state.memory.order) return;
  if (how !== 'square' && !checkStubDone(state)) return;
  stack.pushed = how === 'push' || (how === 'turn' && stack.pushed);
  stack.turned = how === 'turn' || (how === 'push' && stack.turned);
}

function headAndTailAreRight(state: PaiGowState): boolean {
  const { head, tail } = dueHeadAndTail(state);
  return marked(state, 'pushed').join() === String(head) && marked(state, 'turned').join() === String(tail);
}

/** Using the dice or the generator locks the Head and the Tail. They are judged now, and cannot be changed afterwards. */
export function lockHeadAndTail(state: PaiGowState): void {
  if (state.memory.order || !dealsStacks(state)) return;
  const order = orderAsMarked(state);
  if (!headAndTailAreRight(state)) {
    const [pushed, turned] = [marked(state, 'pushed'), marked(state, 'turned')];
    const named = (slots: number[]): string[] => (slots.length > 0 ? slots.map(String) : ['none']);
    const delivery = { first: order[0] ?? 0, run: runOf(order), ...(!usesDice(state) && { case: 'generator' }) };
    slip(state, 'head-tail', { pushed: named(pushed), turned: named(turned), ...dueHeadAndTail(state), ...delivery });
  }
  state.memory.order = order;
}

/** Whether the stacks go out from a Head that the dealer marked wrongly. */
export function wrongHeadStands(state: PaiGowState): boolean {
  return state.memory.order !== null && state.memory.order[0] !== dueHeadAndTail(state).head;
}

export function markDiceEarly(state: PaiGowState, then: 'stands' | 'stopped'): void {
  slip(state, 'head-tail', { case: 'early', ...dueHeadAndTail(state) }, { of: 'early', then });
}

/** A wrong Head or Tail cannot be changed once the dice are shaken, and would mislead until the last hand is out. */
export function wrongHeadOrTailInPlay(state: PaiGowState): boolean {
  return state.memory.order !== null && state.delivered < PLACES && !headAndTailAreRight(state);
}

const moves = {
  /** Push a stack forward, as the Head. */
  push: defineMove({ slot: slotSchema }, (state, { slot }) => markStack(state, 'push', slot)),
  /** Turn a stack sideways, as the Tail. */
  turn: defineMove({ slot: slotSchema }, (state, { slot }) => markStack(state, 'turn', slot)),
  /** Put a stack back in line. */
  square: defineMove({ slot: slotSchema }, (state, { slot }) => markStack(state, 'square', slot)),
};

type Duty = DutyOf<typeof moves>;

function due(state: PaiGowState): Duty | null {
  if (!dealsStacks(state) || state.memory.order) return null;
  const named = typeof state.bank?.head === 'number' && { case: 'named', run: runOf(dueOrder(state)) };
  const facts = { ...dueHeadAndTail(state), ...named };
  const { head, tail } = facts;
  const wrong = state.stacks.findIndex(
    (stack, slot) => (stack.pushed && slot !== head) || (stack.turned && slot !== tail),
  );
  if (wrong >= 0) return duty('square', [{ type: 'square', slot: wrong }]);
  const toMark: Duty['moves'] = [];
  if (!state.stacks[head]?.pushed) toMark.push({ type: 'push', slot: head });
  if (!state.stacks[tail]?.turned) toMark.push({ type: 'turn', slot: tail });
  return toMark[0] ? duty(toMark[0].type === 'push' ? 'head' : 'tail', toMark, facts) : null;
}

export const headTailPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: { 'head-tail': { notStarted: stacksAndCupUntouched } },
  describe: (house, shuffle) =>
    methodFor(house, shuffle).hands === 'stacks'
      ? [ruleBookLine('head-tail', 'headTail', house.head === 'right' ? { head: 6, tail: 0 } : { head: 0, tail: 6 })]
      : [],
  describeBanking: (house) => (hasStacks(house) ? [ruleBookLine('head-tail', 'namedHead', { case: house.head })] : []),
});

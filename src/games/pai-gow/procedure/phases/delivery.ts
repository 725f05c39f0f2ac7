import { integerSchema } from '../../../../engine/integer-schema';
import type { MovesIn } from '../../../../engine/procedure';
import { nextPlace, numberShown } from '../count';
import { dealsCardByCard, dealsPackets, dealsStacks, methodFor, numberCase, usesDice } from '../method';
import {
  CALL_MARKS,
  defineMove,
  definePhase,
  judgeOf,
  markNeedlessCall,
  placeSchema,
  ruleBookLine,
  slotSchema,
  speak,
  type DutyOf,
} from '../phase';
import { lastHandOut } from '../players';
import { cardsOut } from '../progress';
import { PLACES, type PaiGowState } from '../state';
import { changeBetLate } from './betting';
import { badThrowShowing, checkDiceUntouched, dicePhase, markBadThrowRead } from './dice';
import { runOf, wrongHeadStands } from './head-tail';
import { searchLines } from './stub-search';

// The dealer calls the number, counts to the first place, and delivers the seven hands.

const marks = {
  'wrong-total': { severity: 'major', then: 'stopped', step: 'read', criterion: 'read', skill: 'dice' },
  'wrong-seat': { severity: 'critical', then: 'stopped', step: 'deliver', criterion: 'count', skill: 'count' },
  'delivery-order': {
    severity: 'critical',
    then: 'stopped',
    step: 'deliver',
    criterion: 'delivery',
    skill: 'delivery',
  },
} as const;

const duties = {
  'read-machine': { step: 'read', words: 'readMachine' },
  'deliver-first': { step: 'deliver', words: 'deliverFirst', skill: 'count' },
  'deliver-next': { step: 'deliver', words: 'deliverNext', skill: 'delivery' },
} as const;

const { slip, wasMarked, duty } = judgeOf({ ...marks, ...CALL_MARKS }, { ...duties, ...dicePhase.duties });

function numberShowing(state: PaiGowState): boolean {
  return state.machine.number !== null || state.cup.throw === 'shown';
}

function callNumber(state: PaiGowState, called: number): void {
  speak(state, 'dealer', 'number', { number: called });
  if (!numberShowing(state)) return markNeedlessCall(state, { case: 'number', called });
  if (!checkDiceUntouched(state)) return;
  if (badThrowShowing(state)) return markBadThrowRead(state, 'total');
  const number = numberShown(state);
  if (called === number) state.memory.numberCalled = true;
  else if (state.delivered === PLACES) markNeedlessCall(state, { case: 'number', called });
  else slip(state, 'wrong-total', { case: numberCase(state), called, number, faces: state.cup.dice.faces });
}

/** False when the floor stops a hand that is going to the wrong place, or is the wrong stack. */
export function checkDelivery(state: PaiGowState, place: number, slot: number | null): boolean {
  const { memory, house, delivered } = state;
  const number = numberShown(state);
  // A wrong number is already marked, so it is not also a missed call.
  if (!memory.numberCalled && !wasMarked(state, 'wrong-total'))
    slip(state, 'call-missed', { case: 'number', number }, { of: 'number' });
  memory.numberCalled = true;
  const due = nextPlace(state);
  const dueSlot = memory.order?.[delivered] ?? null;
  const card = dealsCardByCard(state) && { case: 'card' };
  const from = state.bank ? 'banker' : 'dealer';
  if (place !== due && (card ? !cardsOut(state) : delivered === 0))
    slip(state, 'wrong-seat', { place, due, number, direction: house.count, from, ...card });
  else if (place !== due) slip(state, 'delivery-order', { place, due, direction: house.delivery, ...card });
  else if (slot !== null && dueSlot !== null && slot !== dueSlot) {
    slip(state, 'delivery-order', { case: 'stack', slot, dueSlot });
  } else return true;
  return false;
}

/** Puts a hand at a place. The seed decides its cards; `size` differs from seven only in a machine's miscount. */
function handOut(state: PaiGowState, place: number, size: number): void {
  const cards = [...(state.plan.hands[place] ?? []), ...state.plan.stub].slice(0, size);
  const spot = state.places[place];
  if (spot) spot.hand = { cards, setting: null, open: false, folded: false, counted: false };
  state.delivered += 1;
  if (state.delivered === PLACES) lastHandOut(state);
  changeBetLate(state);
}

/** False when the floor stops cards from going out, because there is no good number to count from. */
export function checkNumberStands(state: PaiGowState): boolean {
  if (!numberShowing(state)) {
    const early = dealsStacks(state) && usesDice(state) ? 'early' : 'noNumber';
    slip(state, 'wrong-seat', { case: early }, { of: 'early' });
    return false;
  }
  if (!checkDiceUntouched(state)) return false;
  if (badThrowShowing(state)) markBadThrowRead(state, 'deliver');
  return !badThrowShowing(state);
}

export function deliverStack(state: PaiGowState, slot: number, place: number): void {
  const stack = state.stacks[slot];
  if (!stack) return;
  handOut(state, place, stack.cards);
  stack.cards = 0;
  stack.delivered = true;
}

function deliver(state: PaiGowState, slot: number, place: number): void {
  const stack = state.stacks[slot];
  if (!dealsStacks(state) || !stack || stack.dealt === 0 || stack.delivered || !state.places[place]) return;
  if (checkNumberStands(state) && checkDelivery(state, place, slot)) deliverStack(state, slot, place);
}

function deliverPacket(state: PaiGowState, place: number): void {
  if (!state.machine.packet || !state.places[place] || !checkDelivery(state, place, null)) return;
  const { fault } = state.plan;
  const faulty = fault && Math.floor(fault.stroke / 7) === state.delivered ? fault : null;
  const size = 7 + (faulty?.extra ?? 0);
  state.deck.cards -= size;
  handOut(state, place, size);
  if (faulty?.kind === 'jam') Object.assign(state.machine, { jammed: true, packet: false });
  if (state.delivered < PLACES) return;
  state.machine.packet = false;
  state.deck.at = 'table';
}

const moves = {
  /** Call the total of the dice, or the machine's number. */
  'call-number': defineMove({ number: integerSchema(1, 18) }, (state, { number }) => callNumber(state, number)),
  deliver: defineMove({ slot: slotSchema, place: placeSchema }, (state, { slot, place }) =>
    deliver(state, slot, place),
  ),
  'deliver-packet': defineMove({ place: placeSchema }, (state, { place }) => deliverPacket(state, place)),
};

type Duty = DutyOf<typeof moves>;

function due(state: PaiGowState): Duty | null {
  const { delivered, house, memory } = state;
  if (delivered === PLACES) return null;
  const number = numberShown(state);
  if (!memory.numberCalled) {
    const id = usesDice(state) ? 'read-dice' : 'read-machine';
    const generator = numberCase(state) === 'generator' && { case: 'generator' };
    return duty(id, [{ type: 'call-number', number }], { number, faces: state.cup.dice.faces, ...generator });
  }
  if (dealsCardByCard(state)) return null;
  const source = dealsPackets(state) ? 'machine' : 'hand';
  const place = nextPlace(state);
  const slot = memory.order?.[delivered];
  const move: MovesIn<typeof moves> =
    slot === undefined ? { type: 'deliver-packet', place } : { type: 'deliver', slot, place };
  if (delivered === 0) {
    const from = state.bank ? 'banker' : 'dealer';
    return duty('deliver-first', [move], {
      case: source,
      number,
      direction: house.count,
      from,
      ...(wrongHeadStands(state) && { preface: 'head' }),
    });
  }
  const { order } = memory;
  // Only from a Head at one end of the row do the stacks run straight to the other.
  const wrapped = order && Math.abs((order[0] ?? 0) - (order.at(-1) ?? 0)) === 1;
  return duty('deliver-next', [move], {
    case: wrapped ? 'wrapped' : source,
    direction: house.delivery,
    run: order ? runOf(order) : '',
  });
}

function nothingDelivered(state: PaiGowState): boolean {
  if (dealsCardByCard(state) ? cardsOut(state) : state.delivered > 0) return false;
  return usesDice(state) ? !state.cup.covered : state.machine.number !== null;
}

export const deliveryPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {
    deliver: { notStarted: nothingDelivered },
  },
  describe(house, shuffle) {
    const directions = { counting: house.count, delivery: house.delivery };
    const { hands, number } = methodFor(house, shuffle);
    if (hands === 'cards') return [];
    if (number === 'generator') return [ruleBookLine('deliver', 'deliver', { ...directions, case: 'generator' })];
    return hands === 'stacks'
      ? [ruleBookLine('deliver', 'deliver', directions), ruleBookLine('cup', 'cup')]
      : [
          ruleBookLine('read', 'number'),
          ruleBookLine('deliver', 'packets', directions),
          ruleBookLine('stub', 'machineStub'),
          ...searchLines(house),
        ];
  },
});

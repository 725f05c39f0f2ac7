import type { Facts } from '../../../../engine/phrase';
import { dealsPackets, methodFor, methodOf } from '../method';
import { defineMove, definePhase, judgeOf, noteDealing, ruleBookLine, type DutyOf } from '../phase';
import { dealBegun, nothingShuffled } from '../progress';
import { DECK_SIZE, voidDeal } from '../start';
import type { PaiGowState } from '../state';
import { checkNoMoreBets } from './betting';
import { beginDeal, endShuffle } from './shuffle';

// In a round by machine, the dealer loads the deck and presses for the number.
// A machine that only shuffles gives back a whole deck instead. With two decks, that is the other one.

const marks = {
  'machine-fault': {
    severity: 'critical',
    then: 'void',
    step: 'load',
    criterion: 'machine-fault',
    skill: 'machine-fault',
  },
  'machine-deck': { severity: 'major', then: 'stopped', step: 'load', criterion: 'machine-deck', skill: 'machine' },
} as const;

const duties = {
  'machine-fault': { step: 'load', words: 'machineFault', skill: 'machine-fault' },
  load: { step: 'load', words: 'load', skill: 'machine' },
  'machine-no-more-bets': { step: 'load', words: 'machineNoMoreBets' },
  press: { step: 'load', words: 'press' },
  'start-shuffler': { step: 'load', words: 'startShuffler' },
  unload: { step: 'load', words: 'unload' },
} as const;

const { slip, duty } = judgeOf(marks, duties);

export function machineFault({ machine }: PaiGowState): 'jam' | 'count' | null {
  if (machine.jammed) return 'jam';
  return machine.count !== null && machine.count !== DECK_SIZE ? 'count' : null;
}

/** False when the dealer works on past a fault, which voids the deal. */
export function checkMachineSound(state: PaiGowState): boolean {
  const fault = machineFault(state);
  if (!fault) return true;
  slip(state, 'machine-fault', { case: fault, cards: state.machine.count ?? DECK_SIZE });
  voidDeal(state, 'voidMachine');
  return false;
}

/** False when the floor stops the dealer for going on without the deck that the machine has shuffled. */
export function checkMachineShuffled(state: PaiGowState): boolean {
  const { shuffler, twoDecks } = methodOf(state);
  if (!shuffler || state.dealing.shuffler === 'emptied') return true;
  const inHand = state.deck.at !== 'machine';
  if (checkMachineSound(state))
    slip(state, 'machine-deck', { case: !inHand ? 'inside' : twoDecks ? 'same' : 'skipped' });
  return false;
}

function load(state: PaiGowState): void {
  if (state.scenario.shuffle !== 'machine' || dealBegun(state) || state.dealing.shuffleEnded) return;
  if (!(dealsPackets(state) ? beginDeal(state) : endShuffle(state))) return;
  const { fault } = state.plan;
  state.deck.at = 'machine';
  state.machine.count = DECK_SIZE + (fault?.kind !== 'machine-count' ? 0 : fault.stroke % 2 === 0 ? -1 : 1);
}

function startShuffler(state: PaiGowState): void {
  noteDealing(state, { shuffler: 'started' });
  state.machine.jammed = state.plan.fault?.kind === 'jam';
}

function unload(state: PaiGowState): void {
  const { shuffler, twoDecks } = methodOf(state);
  const stage = state.dealing.shuffler;
  if (!shuffler || stage === 'emptied' || !checkMachineSound(state)) return;
  if (stage === 'started') {
    noteDealing(state, { shuffler: 'emptied' });
    state.deck.at = 'table';
    if (!twoDecks) state.machine.count = null;
  } else if (twoDecks) slip(state, 'machine-deck', { case: 'early' });
}

function press(state: PaiGowState): void {
  const { shuffler, twoDecks } = methodOf(state);
  if (twoDecks && !shuffler && !dealBegun(state)) return slip(state, 'machine-deck', { case: 'early' });
  if (state.deck.at !== 'machine' || !checkMachineSound(state) || state.machine.number !== null) return;
  if (shuffler) return startShuffler(state);
  checkNoMoreBets(state);
  state.machine.number = state.plan.machineNumber;
  state.machine.packet = true;
}

const moves = {
  load: defineMove({}, load),
  /** Press the machine's button, for the number and the first packet, or only to shuffle. */
  press: defineMove({}, press),
  /** Take the shuffled deck out of a machine that only shuffles. */
  unload: defineMove({}, unload),
};

type Duty = DutyOf<typeof moves>;

function due(state: PaiGowState): Duty | null {
  const fault = machineFault(state);
  if (fault)
    return duty('machine-fault', [{ type: 'call', call: 'floor' }], {
      case: fault,
      cards: state.machine.count ?? 0,
    });
  const stage = state.dealing.shuffler;
  if (state.scenario.shuffle !== 'machine' || state.machine.number !== null || stage === 'emptied') return null;
  const { shuffler, twoDecks } = methodOf(state);
  const decks: Facts = twoDecks ? { case: 'twoDecks' } : {};
  if (state.deck.at !== 'machine') return duty('load', [{ type: 'load' }], decks);
  if (shuffler)
    return stage ? duty('unload', [{ type: 'unload' }], decks) : duty('start-shuffler', [{ type: 'press' }]);
  if (!state.memory.noMoreBets) return duty('machine-no-more-bets', [{ type: 'call', call: 'no-more-bets' }]);
  return duty('press', [{ type: 'press' }]);
}

export const machinePhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: { load: { notStarted: nothingShuffled } },
  describe(house, shuffle) {
    const { shuffler, twoDecks } = methodFor(house, shuffle);
    if (shuffle !== 'machine') return [];
    return [
      ruleBookLine('load', shuffler ? 'shuffler' : 'load'),
      ...(twoDecks ? [ruleBookLine('load', 'twoDecks')] : []),
    ];
  },
});

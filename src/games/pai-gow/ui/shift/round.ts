import type { CallButton, RoundUi } from '../../../../game-api/round-ui';
import { withWords } from '../../../../i18n';
import { callWords } from '../../../../i18n/table-language';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import type { PaiGowState } from '../../procedure/state';
import { shortSeatName } from '../../table/view';
import { paiGowRoundUi } from '../round';
import { shiftProblems } from '../../shift/course/hints';
import { isShiftMove, shiftProcedure, type AnyMove } from '../../shift/procedure';
import { ANNOUNCEMENTS } from '../../shift/procedure/moves';
import { isShift } from '../../shift/procedure/state';
import { isBetweenRounds, isRoundDuty, shiftInstructionOf } from '../../shift/table/instruction';
import { word } from '../../shift/table/view';
import { ShiftRules } from './rules';
import '../../shift/words/en/coach';
import '../../shift/words/en/hints';
import '../../shift/words/en/marks';
import '../../shift/words/en/table';
import '../../shift/words/en/talk';
import '../../../../felt/chips/words/en/chips';

/** What a dealer has to read for a move of the shift. */
const TO_READ =
  /^(cash|change|key-|amount|incoming-|outgoing|paper-|pen|counted|identity|new-deck|dealer-bet|held|chip-)/;

const round = paiGowRoundUi.table;

/** "Floor!" comes first both in a round and between rounds, so that it never moves. */
function callsInShift(state: PaiGowState): CallButton<AnyMove>[] {
  const own = round.calls(state);
  const announcements = ANNOUNCEMENTS.map((call) => ({
    id: call,
    ...callWords(`paiGow.call.${call}`),
    move: { type: 'announce', call } as const,
  }));
  const others = isBetweenRounds(state) ? announcements : own.filter(({ id }) => id !== 'floor');
  return [...own.filter(({ id }) => id === 'floor'), ...others];
}

/** Pai Gow's interface, which also works a shift. For a state with no shift it does what Pai Gow's does. */
export const shiftRoundUi: RoundUi<House, Scenario, PaiGowState, AnyMove> = {
  ...paiGowRoundUi,
  procedure: shiftProcedure,
  Rules: ShiftRules,
  table: {
    ...round,
    load: () => withWords(import('../../shift/table/scene/mount')),
    instruct: shiftInstructionOf,
    problems: (state, draft) =>
      !isShift(state) || isRoundDuty(state) ? round.problems(state, draft) : shiftProblems(state),
    partOf: (state) => (isShift(state) ? state.shift.part : undefined),
    calls: (state) => (isShift(state) ? callsInShift(state) : round.calls(state)),
    callsChange: isShift,
    keypad: (state) => (isBetweenRounds(state) ? null : round.keypad(state)),
    isRepetitive: (move) => (isShiftMove(move) ? move.type === 'count-tube' : round.isRepetitive(move)),
    // In a shift any player may speak at any time, so the bubble says which.
    speakerName: (by, state) =>
      isShift(state) && typeof by === 'number'
        ? word('thing.speaker', { seat: shortSeatName(by) })
        : round.speakerName(by, state),
    needsInView(move, handle) {
      if (!isShiftMove(move)) return round.needsInView(move, handle) || (move.type === 'call' && TO_READ.test(handle));
      return TO_READ.test(handle) || ('place' in move && handle === `player-${move.place}`);
    },
  },
};

import { judgeFor, type Duty as AnyDuty, type MarkKind } from '../../../engine/judge';
import type { Facts } from '../../../engine/phrase';
import { DUTIES, type DutyId } from './duties';
import type { BoBingMove } from './moves';
import type { BoBingState } from './state';

export const STEPS = ['start', 'turn', 'call', 'prize', 'zhuangyuan', 'forfeit', 'throw-off', 'end'] as const;
export type Step = (typeof STEPS)[number];

/** The ids are stored in records: never rename one. */
export const MARKS = {
  'started-early': { severity: 'major', then: 'stopped', step: 'start' },
  'wrong-starter': { severity: 'major', then: 'stopped', step: 'start' },
  'wrong-turn': { severity: 'major', then: 'stopped', step: 'turn' },
  'call-missed': { severity: 'minor', then: 'stands', step: 'call' },
  'wrong-call': { severity: 'major', then: 'stopped', step: 'call' },
  'void-missed': { severity: 'critical', then: 'stopped', step: 'call' },
  'wrong-prize': { severity: 'critical', then: 'stopped', step: 'prize' },
  'prize-missed': { severity: 'critical', then: 'stopped', step: 'prize' },
  'wrong-holder': { severity: 'critical', then: 'stopped', step: 'zhuangyuan' },
  'wrong-forfeit': { severity: 'critical', then: 'stopped', step: 'forfeit' },
  'wrong-end': { severity: 'critical', then: 'stopped', step: 'end' },
  'wrong-gift': { severity: 'minor', then: 'stopped', step: 'end' },
  'wrong-winner': { severity: 'critical', then: 'stopped', step: 'end' },
  'needless-call': { severity: 'minor', then: 'stands', step: 'call' },
} as const satisfies Record<string, MarkKind<Step>>;

export type MarkId = keyof typeof MARKS;
export type Duty = AnyDuty<BoBingMove>;

const judge = judgeFor<BoBingState, BoBingMove, MarkId, Step, DutyId>('boBing', MARKS, DUTIES, (state) => state.turn);
export const { slipAgain, speak } = judge;

/** The words take their `player` from the move that is due, so that they cannot name another. */
export function duty(step: Step, id: DutyId, moves: BoBingMove[], facts: Facts = {}): Duty {
  const [move] = moves;
  return judge.duty(
    step,
    id,
    moves,
    move && 'player' in move ? Object.assign({}, facts, { player: move.player + 1 }) : facts,
  );
}

/** What a referee leaves out by going on after a wrong try at it. The try has had the mark. */
const FOLLOWS: Readonly<Partial<Record<MarkId, MarkId>>> = {
  'call-missed': 'wrong-call',
  'prize-missed': 'wrong-prize',
};

/** Each turn is judged afresh. */
function turnOf({ phase, turn }: BoBingState): string {
  return `${phase}/${turn}`;
}

export function wasMarked(state: BoBingState, id: MarkId): boolean {
  return judge.wasMarked(state, id, turnOf(state));
}

/** Facts count players from 1, as the table labels them. */
export function slip(state: BoBingState, id: MarkId, facts: Facts = {}, step: Step = MARKS[id].step): void {
  const cause = FOLLOWS[id];
  judge.slip(state, id, facts, { of: turnOf(state), step, follows: cause !== undefined && wasMarked(state, cause) });
}

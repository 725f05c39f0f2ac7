import type { Advice, Speech } from '../../../engine/game';
import type { Mark } from '../../../engine/mark';
import type { Facts } from '../../../engine/phrase';
import { MARKS, type MarkId, type MarkKind, type Step } from './marks';
import type { PaiGowMove } from './moves';
import type { PaiGowState } from './state';

/** What a phase of the round still wants done, and how a coach would put it. */
export interface Duty {
  readonly moves: PaiGowMove[];
  readonly advice: Advice;
}

export function duty(step: Step, advice: string, moves: PaiGowMove[], facts: Facts = {}): Duty {
  return { moves, advice: { step, key: `paiGow.advice.${advice}`, facts } };
}

interface SlipOptions extends Partial<MarkKind> {
  /** Tells slips of one kind apart, such as by seat. The same slip is marked once in a deal. */
  readonly of?: string | number;
}

function keyOf(id: MarkId, of: SlipOptions['of']): string {
  return of === undefined ? id : `${id}:${of}`;
}

export function wasMarked(state: PaiGowState, id: MarkId, of?: string | number): boolean {
  return state.memory.marked.includes(keyOf(id, of));
}

/** Records a slip. Made again, it earns no second mark, but the floor still stops it and counts the misses. */
export function slip(state: PaiGowState, id: MarkId, facts: Facts = {}, options: SlipOptions = {}): void {
  const { severity, step, then } = { ...MARKS[id], ...options };
  const { memory } = state;
  const key = keyOf(id, options.of);
  const mark: Mark = { id, severity, step, action: state.actions, facts };
  const fresh = !memory.marked.includes(key);
  if (fresh) {
    memory.marked = [...memory.marked, key];
    state.marks = [...state.marks, mark];
  }
  if (then === 'stopped') {
    const attempt = `${key}@${state.delivered}`;
    memory.stopped = { key: attempt, misses: memory.stopped?.key === attempt ? memory.stopped.misses + 1 : 1 };
    state.slips.push({ mark, then, misses: memory.stopped.misses });
  } else if (fresh) {
    state.slips.push({ mark, then, misses: 0 });
  }
}

/** A call with no cause. Each one is a slip of its own. */
export function needless(state: PaiGowState, facts: Facts): void {
  const { severity, step, then } = MARKS['needless-call'];
  const mark: Mark = { id: 'needless-call', severity, step, action: state.actions, facts };
  state.marks = [...state.marks, mark];
  state.slips.push({ mark, then, misses: 0 });
}

export function speak(state: PaiGowState, by: Speech['by'], words: string, facts: Facts = {}): void {
  state.said.push({ by, key: `paiGow.speech.${words}`, facts });
}

/** True the first time that it is asked about an incident in a deal, so that each happens once. */
export function firstTime(state: PaiGowState, incident: string): boolean {
  if (state.memory.happened.includes(incident)) return false;
  state.memory.happened = [...state.memory.happened, incident];
  return true;
}

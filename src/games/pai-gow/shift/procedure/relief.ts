import { ANSWER_MS, changeJob, markDone, type JobHandlers } from './job';
import { duty, say, slip, type Duty } from './judge';
import type { Job, ShiftState } from './state';

// Coming to the table and leaving it: clearing hands, and the relief.

export function handsDuty(state: ShiftState, { done }: Job, when: 'arriving' | 'leaving'): Duty | null {
  return done.includes('hands') ? null : duty(state, 'clear-hands', [{ type: 'clear-hands' }], { case: when });
}

export function checkHandsCleared(state: ShiftState, { done }: Job, when: 'arriving' | 'leaving'): void {
  if (!done.includes('hands')) slip(state, 'hands-not-cleared', { case: when });
  markDone(state, 'hands');
}

export function leaveDuty(state: ShiftState, job: Job): Duty | null {
  if (job.done.includes('left')) return null;
  const introduce = job.kind === 'relief' && !job.done.includes('introduced');
  return (
    handsDuty(state, job, 'leaving') ??
    (introduce
      ? duty(state, 'announce', [{ type: 'announce', call: 'introduce' }], { case: 'introduce' })
      : duty(state, 'step-away', [{ type: 'leave' }], { case: job.kind }))
  );
}

export function stepAway(state: ShiftState, job: Job): void {
  checkHandsCleared(state, job, 'leaving');
  markDone(state, 'left');
  if (job.kind !== 'relief') return;
  if (!job.done.includes('introduced')) slip(state, 'not-introduced');
  state.shift.relief = 'dealing';
  state.shift.agenda = [{ topic: 'return' }, ...state.shift.agenda];
  say(state, 'floor', 'takeABreak');
}

export function returnDuty(state: ShiftState, job: Job): Duty | null {
  if (!job.done.includes('tapped')) return duty(state, 'tap-shoulder', [{ type: 'tap-shoulder' }]);
  if (job.answerAt !== null) return duty(state, 'await-answer', [{ type: 'wait' }], { case: 'dealer' });
  return (
    handsDuty(state, job, 'arriving') ??
    (job.done.includes('limits') ? null : duty(state, 'check-limits', [{ type: 'check-limits' }], state.house.limits))
  );
}

export const reliefHandlers = {
  'tap-shoulder'(state, { kind, done }) {
    if (kind !== 'return' || done.includes('tapped')) return;
    markDone(state, 'tapped');
    changeJob(state, { answerAt: state.clock + ANSWER_MS });
  },
  'check-limits'(state, { kind }) {
    if (kind === 'return') markDone(state, 'limits');
  },
} satisfies JobHandlers;

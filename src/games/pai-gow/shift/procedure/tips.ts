import { book, changeJob, giveGuest, markDone, pileValue, type JobHandlers } from './job';
import { duty, say, slip, type Duty } from './judge';
import type { Job, ShiftState } from './state';
import { heldOutDuty } from './players';

// A tip goes to the tip box. So does a bet for the dealer that has won, or that the player leaves after a push.

/** What shows everyone that a chip is a tip. They may come in any order. */
const SIGNALS = ['thanks', 'tap', 'toke'] as const;

export function isTip({ kind }: Job): boolean {
  return kind === 'tip' || kind === 'dealer-bet';
}

function undecided({ kind, done }: Job): boolean {
  return kind === 'dealer-bet' && !done.includes('given');
}

export function tipDuty(state: ShiftState, job: Job): Duty | null {
  const { place, done } = job;
  if (!job.incoming || place === null) return null;
  if (undecided(job)) return duty(state, 'ask-push', [{ type: 'tell', place, words: 'ask-push' }]);
  if (job.heldOut) return heldOutDuty(state, job);
  if (!done.includes('thanks')) return duty(state, 'thank', [{ type: 'tell', place, words: 'thanks' }]);
  if (!done.includes('tap')) return duty(state, 'tap-tip', [{ type: 'tap-tip' }]);
  if (!done.includes('toke')) return duty(state, 'announce', [{ type: 'announce', call: 'toke' }], { case: 'toke' });
  return duty(state, 'box-tip', [{ type: 'box-tip' }]);
}

export function askPush(state: ShiftState, place: number): void {
  const { job } = state.shift;
  if (job?.place !== place || !undecided(job)) return;
  const keeps = job.done.includes('takes-back');
  say(state, place, keeps ? 'takesItBack' : 'keepIt');
  if (!keeps) return markDone(state, 'given');
  giveGuest(state, place, pileValue(job.incoming));
  changeJob(state, { incoming: null });
}

/** False when the floor stops the dealer for taking chips that nobody has given them. */
function checkGiven(state: ShiftState, job: Job): boolean {
  if (isTip(job) && !undecided(job)) return true;
  return slip(state, 'wrong-tip', { case: isTip(job) ? 'push' : 'theirs', atStake: pileValue(job.incoming) });
}

export const tipHandlers = {
  'tap-tip'(state, job) {
    if (job.incoming && !job.heldOut && isTip(job)) markDone(state, 'tap');
  },
  'box-tip'(state, job) {
    if (!job.incoming || job.heldOut || !checkGiven(state, job)) return;
    const missed = SIGNALS.find((signal) => !job.done.includes(signal));
    if (missed) slip(state, 'quiet-tip', { case: missed });
    book(state, 'tips', pileValue(job.incoming));
    changeJob(state, { incoming: null });
  },
  'keep-tip'(state, job) {
    if (job.incoming && !job.heldOut && checkGiven(state, job))
      slip(state, 'tip-kept', { case: 'pocket', atStake: pileValue(job.incoming) });
  },
} satisfies JobHandlers;

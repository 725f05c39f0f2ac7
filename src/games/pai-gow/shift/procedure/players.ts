import { stackValue } from '../../../../engine/chips';
import { book, changeGuest, changeJob, markDone } from './job';
import { duty, say, slip, type Duty } from './judge';
import { guestAt, type Job, type ShiftState } from './state';

// Players whom the dealer has to notice and report, and chips that a player holds out by hand.

export const LEGAL_AGE = 21;

/** The seed puts a young player's age well clear of the limit, so the years alone decide it. */
export function isUnderAge({ shift }: ShiftState, born: string): boolean {
  return parseInt(shift.today) - parseInt(born) < LEGAL_AGE;
}

function unchecked(state: ShiftState, job: Job): 'young' | 'drunk' | null {
  const sign = job.done.includes('allowed') ? null : guestAt(state, job.place)?.sign;
  return sign === 'young' || sign === 'drunk' ? sign : null;
}

function concernCase(state: ShiftState, job: Job): string | null {
  const sign = unchecked(state, job);
  return sign === 'young' && job.identity ? 'under-age' : sign;
}

/** False when the floor stops a buy-in for a player whom the dealer should have asked about. */
export function checkMayPlay(state: ShiftState, job: Job): boolean {
  const concern = concernCase(state, job);
  return concern === null || slip(state, 'not-reported', { case: concern, place: job.place ?? 0 });
}

export function concernDuty(state: ShiftState, job: Job): Duty | null {
  const concern = concernCase(state, job);
  if (concern === null || job.place === null) return null;
  const ask = concern === 'young' ? [{ type: 'tell', place: job.place, words: 'ask-id' } as const] : [];
  return duty(state, 'report-player', [{ type: 'report', place: job.place }, ...ask], { case: concern });
}

export function askIdentity(state: ShiftState, place: number): void {
  const { job } = state.shift;
  const born = guestAt(state, place)?.born;
  if (job?.place !== place || !born) return say(state, place, 'oldEnough');
  say(state, place, 'showsIdentity');
  changeJob(state, { identity: { born } });
  if (!isUnderAge(state, born)) markDone(state, 'allowed');
}

/** The player in whom the dealer should see signs of problem gambling, until the floor has been told. */
export function distressedPlace({ shift }: ShiftState): number | null {
  const guest = shift.midRound === 'distressed' && shift.guests.find(({ sign }) => sign === 'distressed');
  return guest ? guest.place : null;
}

/** The player whom the floor should be told about now. */
export function placeToReport(state: ShiftState): number | null {
  const { job } = state.shift;
  return job && unchecked(state, job) ? job.place : distressedPlace(state);
}

function turnAway(state: ShiftState, job: Job, ruling: string): void {
  say(state, 'floor', ruling);
  // Cash that is refused was never the table's.
  book(state, 'arrived', -stackValue(job.cash?.notes ?? []));
  changeGuest(state, job.place, () => ({ leaving: true }));
  changeJob(state, { cash: null, heldOut: false, floor: true });
  markDone(state, 'turned-away');
}

export function report(state: ShiftState, place: number): void {
  const { job } = state.shift;
  const guest = guestAt(state, place);
  if (!guest) return;
  if (place !== placeToReport(state)) {
    say(state, 'floor', guest.sign ? 'alreadySeen' : 'playerIsFine');
    if (!guest.sign) slip(state, 'false-alarm', { case: 'player', place }, { episode: 'distressed', of: place });
  } else if (!job) {
    say(state, 'floor', 'quietWord');
    state.shift.midRound = null;
  } else if (guest.sign === 'drunk') turnAway(state, job, 'drunk');
  else if (guest.born && isUnderAge(state, guest.born)) turnAway(state, job, 'underAge');
  else {
    say(state, 'floor', 'ofAge');
    changeJob(state, { floor: true });
    markDone(state, 'allowed');
  }
}

export function heldOutDuty(state: ShiftState, { heldOut, place }: Job): Duty | null {
  return heldOut && place !== null ? duty(state, 'on-the-felt', [{ type: 'tell', place, words: 'on-the-felt' }]) : null;
}

export function takeFromHand(state: ShiftState, job: Job): void {
  if (!job.heldOut || !checkMayPlay(state, job)) return;
  slip(state, 'hand-to-hand', { case: 'took' }, { of: 'took' });
  changeJob(state, { heldOut: false });
}

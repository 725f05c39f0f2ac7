import { countsValue } from '../../../../engine/chips';
import { timeHasCome } from '../../../../engine/procedure';
import { between, stream } from '../../../../engine/random';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import type { ShiftScenario } from '../../procedure/shift-settings';
import { start } from '../../procedure/start';
import { planAgenda } from './agenda';
import { beginJob, isJob, openingTubes, rackIsLow } from './begin-job';
import { arrive, bankroll, dayIn, depart } from './guests';
import { answer, jobDuty } from './jobs';
import { putBack } from './piles';
import { distressedPlace } from './players';
import { say, slip } from './judge';
import { beginRound, endRound, layIdleTable, leastToPlay } from './rounds';
import type { Job, Planned, Shift, ShiftState } from './state';

// How a shift goes from one job or round to the next.

/** Long enough to see that one thing has ended before the next begins. */
const PAUSE_MS = 900;
/** A dealer may finish the round before they tell the floor about a player. */
const TO_REPORT_MS = 15_000;

/** With no more than this still planned, the last player is left to finish the shift alone. */
const FEW_LEFT = 6;

/** How many of the betting chips a rack has when it is soon to run low, and when it has. */
const [NEARLY_LOW, LOW] = [20, 3];

export function startShift(house: House, scenario: Scenario, kind: ShiftScenario, seed: string): ShiftState {
  const random = stream(seed, 'shift');
  const whole = 'minutes' in kind;
  const needsFill = whole && (random() < 0.5 || kind.minutes > 10);
  const tubes = openingTubes(house, seed, needsFill ? NEARLY_LOW : !whole && kind.topic === 'fill' ? LOW : null);
  const shift: Shift = {
    seed,
    scenario,
    table: between(random, 12, 48),
    today: dayIn(random, between(random, 2027, 2032)),
    agenda: planAgenda(house, kind, seed),
    part: 0,
    inRound: false,
    job: null,
    nextAt: PAUSE_MS,
    guests: [],
    arrivals: 0,
    tubes,
    locked: whole || kind.topic === 'opening',
    dealerBet: null,
    relief: null,
    midRound: null,
    box: 1,
    ledger: { opening: countsValue(tubes), fills: 0, credits: 0, drop: 0, tips: 0, arrived: 0, departed: 0 },
    rounds: 0,
    dealingMs: 0,
    roundBegan: 0,
  };
  const state = { ...start(house, scenario, seed), shift };
  const isOpen = !whole && !['opening', 'deck', 'closing'].includes(kind.topic);
  for (let seated = 0; isOpen && seated < 2; seated++) arrive(state, random, { chips: bankroll(random, house) });
  layIdleTable(state);
  state.wakeAt = shift.nextAt;
  return state;
}

function isWhole({ shift: { scenario } }: ShiftState): boolean {
  return scenario.shift !== undefined && 'minutes' in scenario.shift;
}

/** What has to happen before the next planned thing can: a fill, more chips for a player who has lost, or a player. */
function needed(state: ShiftState, next: Planned): Planned | null {
  const { shift, house } = state;
  if (isJob(next)) return null;
  if (rackIsLow(state)) return { topic: 'fill' };
  const isBroke = ({ chips }: { chips: number }): boolean => chips < leastToPlay(house);
  const broke = shift.guests.find(isBroke);
  if (broke && stream(shift.seed, 'rebuy', shift.part)() < 0.5) return { topic: 'buy-in', place: broke.place };
  for (const { place } of shift.guests.filter(isBroke)) say(state, place, 'isBroke');
  depart(state, isBroke);
  return shift.guests.length < (shift.agenda.length > FEW_LEFT ? 2 : 1) ? { topic: 'buy-in' } : null;
}

function takeUp(state: ShiftState, job: Job): void {
  state.shift.job = job;
  layIdleTable(state);
}

function beginNext(state: ShiftState): void {
  const { shift } = state;
  const unreported = distressedPlace(state);
  if (unreported !== null) {
    const penalty = { episode: 'distressed', severity: 'major', then: 'stands' } as const;
    slip(state, 'not-reported', { case: 'distressed', place: unreported }, penalty);
  }
  Object.assign(shift, { nextAt: null, midRound: null });
  depart(state, ({ leaving, sign }) => leaving || sign === 'distressed');
  for (let [next] = shift.agenda; next; [next] = shift.agenda) {
    shift.part += 1;
    const first = isWhole(state) ? needed(state, next) : null;
    if (!first) shift.agenda = shift.agenda.slice(1);
    if (!isJob(first ?? next)) return beginRound(state, next, isWhole(state));
    const job = beginJob(state, first ?? next);
    if (job) return takeUp(state, job);
  }
  state.complete = true;
}

function pause(state: ShiftState): void {
  const { shift } = state;
  const waitsForReport = distressedPlace(state) !== null;
  shift.job = null;
  shift.nextAt = state.clock + (waitsForReport ? TO_REPORT_MS : PAUSE_MS);
  if (shift.agenda.length === 0 && !waitsForReport) state.complete = true;
}

export function finishRound(state: ShiftState): void {
  const job = endRound(state);
  if (job) {
    state.shift.part += 1;
    return takeUp(state, job);
  }
  layIdleTable(state);
  pause(state);
}

/** Between rounds, lets happen whatever is due by now. It runs before and after every move. */
export function passTime(state: ShiftState): void {
  const { shift } = state;
  state.wakeAt = null;
  if (shift.job && timeHasCome(state, shift.job.answerAt)) answer(state, shift.job);
  if (shift.job && !jobDuty(state, shift.job)) {
    putBack(state, shift.job);
    pause(state);
  }
  if (state.complete || shift.job) return;
  // Once the floor has been told, there is nothing more to wait for.
  if (distressedPlace(state) === null && (shift.nextAt ?? 0) > state.clock + PAUSE_MS) pause(state);
  if (!state.complete && timeHasCome(state, shift.nextAt)) beginNext(state);
}

import type { Facts } from '../../../../engine/phrase';
import { pick } from '../../../../engine/random';
import { betStack, rackChips } from '../chips';
import { defineMove, definePhase, judgeOf, placeSchema, ruleBookLine, speak, type DutyOf } from '../phase';
import { dealBegun } from '../progress';
import { rollIncident } from '../scenario';
import { progressiveOf } from '../side-bet-settings';
import { putSideWager, sideWager } from '../side-bets';
import { SEATS, type PaiGowState, type Wager } from '../state';

// Before the deal, the dealer locks the progressive bets in, checks their number against the display, and racks them.

const marks = {
  'lock-in': { severity: 'major', then: 'stopped', step: 'bets', criterion: 'lock-in', skill: 'lock-in' },
} as const;

const duties = {
  'lock-in': { step: 'bets', words: 'lockIn', skill: 'lock-in', criterion: 'lock-in' },
  'rack-sensors': { step: 'bets', words: 'rackSensors', skill: 'lock-in' },
} as const;

const { slip, duty } = judgeOf(marks, duties);

/** The seats that have made the progressive bet. */
function sensors(state: PaiGowState): { place: number; wager: Wager }[] {
  const bet = progressiveOf(state.house);
  if (!bet) return [];
  return SEATS.flatMap((place) => {
    const wager = sideWager(state.places[place]?.player, bet.id);
    return wager ? [{ place, wager }] : [];
  });
}

function change(state: PaiGowState, place: number, wager: Wager): void {
  const [player, bet] = [state.places[place]?.player, progressiveOf(state.house)];
  if (player && bet) putSideWager(player, bet.id, wager);
}

/** The number of bets on the display, or null until they are locked in. */
export function betsLockedIn(state: PaiGowState): number | null {
  const all = sensors(state);
  return all.some(({ wager }) => wager.lit !== undefined) ? all.filter(({ wager }) => wager.lit).length : null;
}

function displayIsWrong(state: PaiGowState): boolean {
  return sensors(state).some(({ wager }) => wager.lit === false);
}

function countFacts(state: PaiGowState): Facts {
  return { bets: sensors(state).length, shown: betsLockedIn(state) ?? 0 };
}

function lockIn(state: PaiGowState): void {
  if (!progressiveOf(state.house) || dealBegun(state) || betsLockedIn(state) !== null) return;
  if (state.places.some(({ player }) => player?.betting))
    return slip(state, 'lock-in', { case: 'early' }, { of: 'early' });
  const all = sensors(state);
  const fault = all.length > 0 && rollIncident(state, 'sensor-fault', 0);
  const missed = fault && pick(fault, all);
  for (const each of all) change(state, each.place, { ...each.wager, lit: each !== missed });
}

function rack(state: PaiGowState, place: number): void {
  const wager = sensors(state).find((each) => each.place === place)?.wager;
  if (!wager?.bet) return;
  if (wager.lit === undefined) return slip(state, 'lock-in', { case: 'unlocked', place }, { of: 'unlocked' });
  if (displayIsWrong(state))
    return slip(state, 'lock-in', { case: 'display', ...countFacts(state) }, { of: 'display' });
  if (state.chips) rackChips(state, betStack(state, place, progressiveOf(state.house)?.id));
  state.rack += wager.bet;
  change(state, place, { ...wager, bet: 0 });
}

/** True if the floor has been called to a display that misses a bet, and has put it right. */
export function mendDisplay(state: PaiGowState): boolean {
  if (!displayIsWrong(state)) return false;
  speak(state, 'floor', 'sensorMended');
  for (const { place, wager } of sensors(state)) change(state, place, { ...wager, lit: true });
  return true;
}

/** False when the floor stops the deal for a bet that is still on its sensor. */
export function checkSensorsCleared(state: PaiGowState): boolean {
  const left = sensors(state).find(({ wager }) => wager.bet > 0);
  if (!left) return true;
  const cause = left.wager.lit === undefined ? 'missed' : displayIsWrong(state) ? 'display' : 'unracked';
  slip(state, 'lock-in', { case: cause, place: left.place, ...countFacts(state) }, { of: cause });
  return false;
}

const moves = {
  /** Press the button that locks in the progressive bets. */
  'lock-in': defineMove({}, lockIn),
  /** Take the chips from a seat's sensor to the rack. */
  'rack-sensor': defineMove({ place: placeSchema }, (state, { place }) => rack(state, place)),
};

type Duty = DutyOf<typeof moves>;

function due(state: PaiGowState): Duty | null {
  const left = sensors(state).filter(({ wager }) => wager.bet > 0);
  const [first] = left;
  if (!first) return null;
  if (betsLockedIn(state) === null) return duty('lock-in', [{ type: 'lock-in' }]);
  const facts: Facts = { ...countFacts(state), place: first.place };
  if (displayIsWrong(state))
    return duty('rack-sensors', [{ type: 'call', call: 'floor' }], { ...facts, display: 'wrong' });
  const racking = left.map(({ place }) => ({ type: 'rack-sensor', place }) as const);
  return duty('rack-sensors', racking, {
    ...facts,
    display: 'right',
    ...(left.length !== facts.bets && { case: 'next' }),
  });
}

export const sensorsPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {},
  describe(house) {
    const { name = '', progressive } = progressiveOf(house)?.table ?? {};
    return progressive ? [ruleBookLine('bets', 'lockIn', { name, stake: progressive.stake })] : [];
  },
});

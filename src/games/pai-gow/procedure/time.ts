import { chance } from './chance';
import { firstTime, slip, speak } from './judge';
import type { PlannedPlayer } from './plan-players';
import { hasSet, isDead, liveSeats, plannedAt } from './players';
import { bankersSeat, type PaiGowState } from './state';

const SECOND_HAND_MS = 3000;
const BANKER_AFTER_MS = 2000;
/** How long the dealer has to notice a banker who starts to set too soon. */
const NOTICE_MS = 20_000;

/** A player finishes betting: their chips go down, or they ask for the bank instead. */
export function finishBetting(state: PaiGowState, planned: PlannedPlayer, bet: number): void {
  const player = state.places[planned.place]?.player;
  if (!player?.betting) return;
  player.betting = false;
  if (planned.request) {
    player.doing = planned.request.shared ? 'asks-co-bank' : 'asks-bank';
    player.chips = planned.request.chips;
    speak(state, planned.place, player.doing);
  } else {
    player.bet = bet;
    if (planned.fortune > 0) player.fortune = { bet: planned.fortune, result: null, paid: 0 };
  }
}

/** The players pick up their cards, or one picks up a Dragon Hand after the others have begun. */
export function startSetting(state: PaiGowState): void {
  const slowest = Math.max(...state.plan.players.map((player) => player.setsIn));
  state.memory.setAt = state.places.map((_, place) => {
    if (place === 0 || isDead(state, place)) return null;
    const takes = place === state.bank?.place ? slowest + BANKER_AFTER_MS : plannedAt(state, place)?.setsIn;
    return state.memory.setAt[place] ?? state.clock + (takes ?? SECOND_HAND_MS);
  });
}

/** In Face Up the players wait for the dealer's setting. They also hang back while a banker jumps ahead. */
export function lastHandOut(state: PaiGowState): void {
  if (state.house.variant === 'face-up') return;
  const banker = bankersSeat(state)?.player;
  const early = state.scenario.extent === 'full' && state.plan.players.length > 1;
  if (banker && early && chance(state, 'banker-early', state.deal)) {
    banker.doing = 'sets-early';
    state.memory.tooLateAt = state.clock + NOTICE_MS;
  } else startSetting(state);
}

/** The banker leaves off setting early: asked to by the dealer, or at last by the floor. */
export function bankerWaits(state: PaiGowState): void {
  const banker = bankersSeat(state)?.player;
  if (banker) banker.doing = null;
  state.memory.tooLateAt = null;
  startSetting(state);
}

function cupComesBack(state: PaiGowState): void {
  const banker = bankersSeat(state)?.player;
  state.cup.at = 'felt';
  state.memory.cupBackAt = null;
  state.memory.bankerShook = true;
  if (banker && chance(state, 'lid-reach', state.deal) && firstTime(state, 'lid-reach'))
    banker.doing = 'reaches-for-lid';
}

function putDown(state: PaiGowState, place: number): void {
  const { player, hand } = state.places[place] ?? {};
  if (!player || !hand || hand.setting || hand.open || player.doing) return;
  if (place === state.bank?.place && !liveSeats(state).every((seat) => seat === place || hasSet(state, seat))) return;
  if (place === state.plan.needsHelp) {
    player.doing = 'asks-help';
    return speak(state, place, 'asks-help');
  }
  hand.setting = state.plan.settings[place] ?? null;
  hand.folded = place === state.plan.folds;
  if (hand.folded) speak(state, place, 'folds');
}

/** Moves the table's clock on, so that the players do what they were going to, and notes when one next will. */
export function passTime(state: PaiGowState, to: number): void {
  state.clock = Math.max(state.clock, to);
  state.wakeAt = null;
  if (state.complete) return;
  const come = (at: number | null | undefined): boolean => {
    if (typeof at !== 'number') return false;
    if (at > state.clock) state.wakeAt = Math.min(state.wakeAt ?? at, at);
    return at <= state.clock;
  };
  for (const planned of state.plan.players) {
    if (state.places[planned.place]?.player?.betting && come(planned.betsIn))
      finishBetting(state, planned, planned.offered);
  }
  if (come(state.memory.cupBackAt)) cupComesBack(state);
  if (come(state.memory.tooLateAt)) {
    slip(state, 'banker-early');
    bankerWaits(state);
  }
  const { setAt } = state.memory;
  const banker = state.bank?.place ?? 0;
  setAt.forEach((at, place) => place !== banker && come(at) && putDown(state, place));
  if (come(setAt[banker])) putDown(state, banker);
}

import { total } from '../../../../engine/dice';
import { timeHasCome } from '../../../../engine/procedure';
import { directionOf, isTournament, skipsAfterOut } from '../house';
import { definePhase, judgeOf, type DutyOf } from '../phase';
import { takeTurn, throwFewDice } from '../plan-turn';
import { SECONDS_A_TURN } from '../start';
import { changePlayer, type BoBingState } from '../state';
import { nextTurn, seatsOn, whatFollows } from '../turn-order';
import { checkThrowDone, land } from './rulings';

// The referee starts the game, and passes the dice from player to player.

const marks = {
  'started-early': { severity: 'major', then: 'stopped', step: 'start', criterion: 'start', skill: 'start' },
  'wrong-starter': { severity: 'major', then: 'stopped', step: 'start', criterion: 'start', skill: 'start' },
  'wrong-turn': { severity: 'major', then: 'stopped', step: 'turn', criterion: 'turn', skill: 'turns' },
  'wrong-end': { severity: 'critical', then: 'stopped', step: 'end', criterion: 'end', skill: 'ending' },
} as const;

const duties = {
  'wait-for-seats': { step: 'start', words: 'waitForSeats' },
  open: { step: 'start', words: 'open' },
  count: { step: 'start', words: 'count', skill: 'start' },
  pass: { step: 'turn', words: 'pass', skill: 'turns' },
} as const;

const { slip, duty } = judgeOf(marks, duties);

const LAST_ARRIVES_MS = 5000;

/** The total of the opening throw is counted round the table, with the thrower as 1. */
function starter(state: BoBingState): number {
  return seatsOn(state, state.bowl?.player ?? 0, total(state.bowl?.faces ?? []) - 1);
}

function allSeated(state: BoBingState): boolean {
  return state.players.every((player) => player.seated);
}

export function openGame(state: BoBingState, player: number): void {
  const tournament = isTournament(state.house);
  if (!allSeated(state)) return slip(state, 'started-early');
  if (!tournament && player !== state.eldest)
    return slip(state, 'wrong-starter', { case: 'eldest', player: player + 1, due: state.eldest + 1 });
  state.phase = 'counting';
  state.bowl = throwFewDice(state, player, tournament ? 3 : 2);
}

function beginTurn(state: BoBingState, player: number): void {
  if (state.players[player]?.wentOut) changePlayer(state, player, { wentOut: false });
  const bowl = takeTurn(state, player);
  state.turn += 1;
  state.seconds += SECONDS_A_TURN;
  land(state, bowl);
}

export function firstTurn(state: BoBingState, player: number): void {
  const due = starter(state);
  if (player !== due) {
    return slip(state, 'wrong-starter', {
      player: player + 1,
      due: due + 1,
      total: total(state.bowl?.faces ?? []),
      rules: directionOf(state.house),
    });
  }
  state.phase = 'play';
  state.first = player;
  beginTurn(state, player);
}

export function laterTurn(state: BoBingState, player: number): void {
  if (!checkThrowDone(state)) return;
  const { next, why } = whatFollows(state);
  if (next !== 'turn') return slip(state, 'wrong-end', { case: why === 'six' ? 'six' : 'played', next, why });
  const due = nextTurn(state);
  if (player !== due.player) {
    const skips = skipsAfterOut(state.house) ? 'skips' : 'plays';
    return slip(state, 'wrong-turn', {
      player: player + 1,
      due: due.player + 1,
      rules: directionOf(state.house),
      skips,
    });
  }
  for (const skipped of due.skipped) changePlayer(state, skipped, { wentOut: false });
  beginTurn(state, player);
}

function seatLastPlayerInTime(state: BoBingState): void {
  if (state.phase === 'seating' && !allSeated(state) && timeHasCome(state, LAST_ARRIVES_MS))
    state.players = state.players.map((player) => ({ ...player, seated: true }));
}

type Duty = DutyOf<never, { readonly type: 'pass'; readonly player: number }>;

function due(state: BoBingState): Duty | null {
  const rules = directionOf(state.house);
  const passTo = (player: number): { type: 'pass'; player: number } => ({ type: 'pass', player });
  if (state.phase === 'seating') {
    if (!allSeated(state)) return duty('wait-for-seats', [{ type: 'wait' }]);
    const players = isTournament(state.house) ? state.players.map((_, i) => i) : [state.eldest];
    return duty('open', players.map(passTo), { case: state.house.rules });
  }
  if (state.phase === 'counting') {
    return duty('count', [passTo(starter(state))], {
      rules,
      total: total(state.bowl?.faces ?? []),
    });
  }
  const { next, why } = whatFollows(state);
  if (state.phase !== 'play' || next !== 'turn') return null;
  const { player, skipped } = nextTurn(state);
  const skips = skipped.length > 0;
  return duty('pass', [passTo(player)], { rules, skips, case: skips ? 'skip' : why });
}

export const turnsPhase = definePhase({
  // `pass` is declared in `ending.ts`, because it also serves the throw-off.
  moves: {},
  marks,
  duties,
  due,
  steps: { start: { notStarted: ({ phase }) => phase === 'seating' }, turn: {} },
  onTime: seatLastPlayerInTime,
});

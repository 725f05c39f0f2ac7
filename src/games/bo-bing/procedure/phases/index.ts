import type { Action, Game } from '../../../../engine/game';
import type { GameProcedure } from '../../../../engine/game-definition';
import { memoizeLast } from '../../../../engine/memoize';
import type { House } from '../house';
import { speak, type Duty } from '../marks';
import type { BoBingMove, MoveOf } from '../moves';
import type { Scenario } from '../scenario';
import { actionSchema, houseSchema, scenarioSchema } from '../schemas';
import { LAST_ARRIVES_MS, start } from '../start';
import type { BoBingState } from '../state';
import { beginningsOf } from './beginnings';
import { callThrowOff, end, endingDuty, inviteToGift, register } from './ending';
import { award, callThrow, crown, forfeit, rulingsDuty } from './rulings';
import { pass, turnDuty } from './turns';

type Handler<M> = (state: BoBingState, move: M) => void;

const HANDLERS: { readonly [T in BoBingMove['type']]: Handler<MoveOf<T>> } = {
  wait: () => undefined,
  pass: (state, { player }) => pass(state, player),
  call: (state, { call }) => {
    speak(state, 'dealer', 'call', { call });
    if (call === 'throw-off') callThrowOff(state);
    else callThrow(state, call);
  },
  award: (state, { prize, player }) => award(state, prize, player),
  crown: (state, { player }) => crown(state, player),
  forfeit: (state, { player }) => forfeit(state, player),
  end,
  gift: (state, { player }) => inviteToGift(state, player),
  register: (state, { player }) => register(state, player),
};

function step(before: BoBingState, action: Action<BoBingMove>): BoBingState {
  const state: BoBingState = { ...before, memory: { ...before.memory }, slips: [], said: [] };
  if (!state.complete) {
    state.clock = Math.max(state.clock, action.at);
    if (state.wakeAt !== null && state.clock >= LAST_ARRIVES_MS) {
      state.players = state.players.map((player) => ({ ...player, seated: true }));
      state.wakeAt = null;
    }
    const possible = !('player' in action) || action.player < state.players.length;
    if (possible) (HANDLERS[action.type] as Handler<BoBingMove>)(state, action);
  }
  state.actions += 1;
  return state;
}

function nextDuty(state: BoBingState): Duty {
  return rulingsDuty(state) ?? turnDuty(state) ?? endingDuty(state);
}

// An exam asks what is due several times at each step.
const dutyOf = memoizeLast(nextDuty);

export const boBing: Game<House, Scenario, BoBingState, BoBingMove> = {
  id: 'bo-bing',
  rulesVersion: 2,
  start,
  step,
  due: (state) => dutyOf(state).moves,
  advise: (state) => dutyOf(state).advice,
};

export const beginnings = beginningsOf((state) => boBing.advise(state));

export const procedure: GameProcedure<House, Scenario, BoBingState, BoBingMove> = {
  game: boBing,
  words: 'boBing',
  houseSchema,
  scenarioSchema,
  actionSchema,
  beginnings,
  costOf: () => [],
};

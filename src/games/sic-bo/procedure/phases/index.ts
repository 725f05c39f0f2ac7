import type { Action, Game } from '../../../../engine/game';
import type { GameProcedure } from '../../../../engine/game-definition';
import { unjudged } from '../../../../engine/judge';
import { memoizeLast } from '../../../../engine/memoize';
import { costOf } from '../cost';
import type { House } from '../house';
import { duty, speak, type Duty } from '../marks';
import type { MoveOf, SicBoMove } from '../moves';
import { planRound } from '../plan';
import type { Scenario } from '../scenario';
import { actionSchema, houseSchema, scenarioSchema } from '../schemas';
import type { SicBoState } from '../state';
import { beginningsOf } from './beginnings';
import { allow, bettingDuty, callBetsOpen, callOpening, openBetting, placeBets, refuse, ringBell } from './betting';
import { clasp, cover, domeDuty, liftLid, press } from './dome';
import { announce, callVoid, key, point, resultDuty } from './result';
import { finish, pay, settlingDuty, take } from './settling';

/** A round begins where the last one ended: the lid is off, and its winning spots are lit. */
function start(house: House, scenario: Scenario, seed: string): SicBoState {
  const plan = planRound({ seed, scenario }, house);
  const pointing = scenario.extent === 'point';
  const dice = (pointing && plan.throws[0]) || plan.lastDice;
  return {
    seed,
    house,
    scenario,
    plan,
    dome: { covered: false, clasps: [false, false], presses: 0, dice, throw: pointing ? 'shown' : 'old', throws: 0 },
    betting: 'closed',
    stillBetting: [],
    bets: plan.unpaid && !pointing ? [plan.unpaid] : [],
    request: null,
    lit: pointing ? null : dice.faces,
    rack: 0,
    memory: {
      marked: [],
      stopped: null,
      signAt: null,
      openedAt: null,
      placed: 0,
      rang: false,
      openingCalled: false,
      announced: false,
    },
    ...unjudged(),
  };
}

type Handler<M> = (state: SicBoState, move: M) => void;

const HANDLERS: { readonly [T in SicBoMove['type']]: Handler<MoveOf<T>> } = {
  wait: () => undefined,
  cover,
  clasp: (state, { side }) => clasp(state, side),
  press,
  call: (state, { call }) => {
    speak(state, 'dealer', call);
    ({ 'place-bets': callBetsOpen, opening: callOpening, void: callVoid })[call](state);
  },
  refuse: (state, { spot }) => refuse(state, spot),
  allow: (state, { spot }) => allow(state, spot),
  bell: ringBell,
  'lift-lid': liftLid,
  announce,
  key: (state, { faces }) => key(state, faces),
  take: (state, { spot }) => take(state, spot),
  pay: (state, { spot, sum }) => pay(state, spot, sum),
  finish,
  point: (state, { spots }) => point(state, spots),
};

function passTime(state: SicBoState, to: number): void {
  const { signAt } = state.memory;
  state.clock = Math.max(state.clock, to);
  state.wakeAt = signAt !== null && signAt > state.clock ? signAt : null;
  if (signAt !== null && signAt <= state.clock) openBetting(state);
  if (state.betting === 'open') placeBets(state);
}

function step(before: SicBoState, action: Action<SicBoMove>): SicBoState {
  const state: SicBoState = { ...before, dome: { ...before.dome }, memory: { ...before.memory }, slips: [], said: [] };
  if (!state.complete) {
    passTime(state, action.at);
    const fits = (action.type === 'point') === (state.scenario.extent === 'point');
    if (fits) (HANDLERS[action.type] as Handler<SicBoMove>)(state, action);
    passTime(state, action.at);
  }
  state.actions += 1;
  return state;
}

function nextDuty(state: SicBoState): Duty {
  const next = state.complete
    ? null
    : (settlingDuty(state) ?? resultDuty(state) ?? domeDuty(state) ?? bettingDuty(state));
  return next ?? duty('pay', 'done', []);
}

// An exam asks what is due several times at each step.
const dutyOf = memoizeLast(nextDuty);

export const sicBo: Game<House, Scenario, SicBoState, SicBoMove> = {
  id: 'sic-bo',
  rulesVersion: 2,
  start,
  step,
  due: (state) => dutyOf(state).moves,
  advise: (state) => dutyOf(state).advice,
};

export const beginnings = beginningsOf((state) => sicBo.advise(state));

export const procedure: GameProcedure<House, Scenario, SicBoState, SicBoMove> = {
  game: sicBo,
  words: 'sicBo',
  houseSchema,
  scenarioSchema,
  actionSchema,
  beginnings,
  costOf,
};

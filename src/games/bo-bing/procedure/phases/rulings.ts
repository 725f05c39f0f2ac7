import * as v from 'valibot';
import type { Facts } from '../../../../engine/phrase';
import { nameOfThrow, PRIZES, prizesFor, type Prize } from '../../rules/throws';
import { isTournament } from '../house';
import { defineMove, definePhase, judgeOf, playerSchema, speak, type DutyOf } from '../phase';
import { changePlayer, inStock, type BoBingState, type Bowl, type Call } from '../state';
import { countingThrow, giveZhuangyuan, leader, leadFacts, tieFacts } from '../zhuangyuan';

// The referee names each throw, hands over its prizes, and rules on the zhuangyuan and on forfeits.

const marks = {
  'call-missed': { severity: 'minor', then: 'stands', step: 'call', criterion: null, skill: 'name' },
  'wrong-call': { severity: 'major', then: 'stopped', step: 'call', criterion: 'name', skill: 'name' },
  'void-missed': { severity: 'critical', then: 'stopped', step: 'call', criterion: 'empty-turn', skill: 'name' },
  'wrong-prize': { severity: 'critical', then: 'stopped', step: 'prize', criterion: 'prize', skill: 'prizes' },
  'prize-missed': { severity: 'critical', then: 'stopped', step: 'prize', criterion: 'prize', skill: 'prizes' },
  'wrong-holder': {
    severity: 'critical',
    then: 'stopped',
    step: 'zhuangyuan',
    criterion: 'holder',
    skill: 'zhuangyuan',
  },
  'wrong-forfeit': { severity: 'critical', then: 'stopped', step: 'forfeit', criterion: 'forfeit', skill: 'forfeit' },
  'needless-call': { severity: 'minor', then: 'stands', step: 'call', criterion: null, skill: null },
} as const;

const duties = {
  'call-throw': { step: 'call', words: 'callThrow', skill: 'name' },
  forfeit: { step: 'forfeit', words: 'forfeit', skill: 'forfeit' },
  crown: { step: 'zhuangyuan', words: 'crown' },
  challenge: { step: 'zhuangyuan', words: 'challenge', skill: 'zhuangyuan' },
  award: { step: 'prize', words: 'award', skill: 'prizes' },
  'throw-off-crown': { step: 'throw-off', words: 'throwOffCrown' },
  'throw-off-prize': { step: 'throw-off', words: 'throwOffPrize' },
} as const;

const { slip, slipAgain, wasMarked, duty } = judgeOf(marks, duties);

const EMPTY_TURNS_ALLOWED = 2;

function throwFacts({ bowl, house }: BoBingState): Facts {
  const faces = bowl?.faces ?? [];
  return {
    faces: faces.toSorted(),
    thrower: (bowl?.player ?? 0) + 1,
    rules: house.rules,
    name: faces.length === 6 ? nameOfThrow(faces) : 'missed',
  };
}

/** Puts a throw in the bowl, and works out what the referee must do about it. */
export function land(state: BoBingState, bowl: Bowl): void {
  const { player, faces } = bowl;
  const { memory } = state;
  const before = state.players[player];
  state.bowl = bowl;
  if (bowl.dieOut || faces.length === 0) {
    memory.call = bowl.dieOut ? 'void' : 'missed';
    if (!bowl.dieOut) speak(state, player, 'notPlaying');
    return;
  }
  memory.call = nameOfThrow(faces);
  const earned = prizesFor(faces, state.house);
  memory.awards = earned
    .filter((prize, i) => earned.slice(0, i).filter((each) => each === prize).length < inStock(state, prize))
    .map((prize) => ({ prize, player }));
  if (memory.call !== 'zhuangyuan') return;
  changePlayer(state, player, { zhuangyuans: [...(before?.zhuangyuans ?? []), { faces, turn: state.turn }] });
  memory.crown = leader(state);
}

function isEmpty(call: Call | null): boolean {
  return call === 'void' || call === 'missed';
}

export function callThrow(state: BoBingState, call: Call): void {
  const { memory, bowl } = state;
  // A right call that comes late is already marked.
  if (call === bowl?.called && (wasMarked(state, 'call-missed') || wasMarked(state, 'wrong-call'))) return;
  if (!memory.call || !bowl) return slipAgain(state, 'needless-call', { call });
  if (call !== memory.call) {
    const facts = { ...throwFacts(state), call, case: memory.call };
    if (isEmpty(memory.call)) return slip(state, 'void-missed', facts);
    return slip(state, 'wrong-call', isEmpty(call) ? { ...facts, case: 'good' } : facts);
  }
  memory.call = null;
  state.bowl = { ...bowl, called: call };
  if (!isEmpty(call)) return;
  const empties = (state.players[bowl.player]?.empties ?? 0) + Number(isTournament(state.house));
  changePlayer(state, bowl.player, { empties, wentOut: call === 'void' });
  if (empties > EMPTY_TURNS_ALLOWED) memory.forfeit = bowl.player;
}

/** Play goes on if a throw is not named. False when the floor stops the referee for not calling an empty turn. */
function checkCalled(state: BoBingState): boolean {
  const { call } = state.memory;
  if (call) {
    // A wrong name was still a call, and is already marked.
    const follows = !isEmpty(call) && wasMarked(state, 'wrong-call');
    slip(state, isEmpty(call) ? 'void-missed' : 'call-missed', { ...throwFacts(state), case: call }, { follows });
  }
  if (isEmpty(call)) return false;
  if (call && state.bowl) state.bowl = { ...state.bowl, called: call };
  state.memory.call = null;
  return true;
}

function award(state: BoBingState, prize: Prize, player: number): void {
  const { memory } = state;
  if (inStock(state, prize) === 0 || !checkCalled(state)) return;
  const at = memory.awards.findIndex((win) => win.prize === prize && win.player === player);
  if (at < 0) {
    const [due] = memory.awards;
    const facts: Facts = due ? { duePrize: due.prize, duePlayer: due.player + 1 } : { case: 'none' };
    return slipInAward(state, 'wrong-prize', { ...throwFacts(state), ...facts, prize, player: player + 1 });
  }
  memory.awards = memory.awards.toSpliced(at, 1);
  state.wins = [...state.wins, { prize, player }];
}

/** A throw-off has its own rule for prizes, so a slip in it has its own step and its own words. */
function slipInAward(state: BoBingState, id: 'wrong-prize' | 'prize-missed' | 'wrong-holder', facts: Facts): void {
  // A prize that is missed after a wrong try at it is the same slip.
  const follows = id === 'prize-missed' && wasMarked(state, 'wrong-prize');
  if (state.phase !== 'throw-off') return slip(state, id, facts, { follows });
  const variant = typeof facts.case === 'string' ? `throw-off-${facts.case}` : 'throw-off';
  slip(state, id, { ...facts, case: variant }, { step: 'throw-off', follows });
}

/** `rival` is the player whom the referee gave it to, or left it with. */
function markHolder(state: BoBingState, rival: number | null, did: Facts): void {
  const due = state.memory.crown ?? state.holder;
  const facts = due === null ? { lead: 'nobody' } : { ...leadFacts(state, due), lead: leadsBy(state, due) };
  const rivalFaces = rival === null || rival === due ? undefined : countingThrow(state, rival)?.faces.toSorted();
  const against: Facts = rivalFaces && rival !== null ? { rival: rival + 1, rivalFaces } : {};
  const ties = state.phase === 'throw-off' ? {} : tieFacts(state.house);
  const both: Facts = ties.case && did.case ? { case: 'customs-left' } : {};
  slipInAward(state, 'wrong-holder', { ...facts, ...against, ...ties, ...did, ...both, rules: state.house.rules });
}

/** Whether a player leads by a throw of six dice, or by the throw-off. */
function leadsBy(state: BoBingState, player: number): 'throw' | 'throw-off' {
  return leader(state) === player ? 'throw' : 'throw-off';
}

function crown(state: BoBingState, player: number): void {
  if (!checkCalled(state)) return;
  if (player !== (state.memory.crown ?? state.holder)) return markHolder(state, player, { player: player + 1 });
  giveZhuangyuan(state, player);
  state.memory.crown = null;
}

function forfeit(state: BoBingState, player: number): void {
  if (state.players[player]?.forfeited || !checkCalled(state)) return;
  if (player !== state.memory.forfeit) {
    return slip(state, 'wrong-forfeit', {
      case: state.house.rules,
      player: player + 1,
      empties: state.players[player]?.empties ?? 0,
    });
  }
  changePlayer(state, player, { forfeited: true });
  state.wins = state.wins.filter((win) => win.player !== player);
  state.memory.forfeit = null;
  speak(state, 'dealer', 'forfeits', { player: player + 1 });
  if (state.holder !== player) return;
  giveZhuangyuan(state, null);
  state.memory.crown = leader(state);
}

/**
 * False when the floor stops the referee for going on with something still owed. An unchanged holder needs no ruling.
 */
export function checkThrowDone(state: BoBingState): boolean {
  const { memory } = state;
  if (!checkCalled(state)) return false;
  const [owed] = memory.awards;
  if (memory.crown !== null && memory.crown === state.holder) crown(state, memory.crown);
  if (memory.crown !== null) markHolder(state, state.holder, { case: 'left' });
  else if (owed)
    slipInAward(state, 'prize-missed', { ...throwFacts(state), duePrize: owed.prize, duePlayer: owed.player + 1 });
  else if (memory.forfeit !== null) slip(state, 'wrong-forfeit', { case: 'missed', player: memory.forfeit + 1 });
  else return true;
  return false;
}

/** If the stock is too short for all that the throw earns, this is false, and a take-over goes back to the call. */
function noPrizeGiven({ memory, bowl, house }: BoBingState): boolean {
  return memory.awards.length === prizesFor(bowl?.faces ?? [], house).length;
}

const moves = {
  award: defineMove({ prize: v.picklist(PRIZES), player: playerSchema }, (state, { prize, player }) =>
    award(state, prize, player),
  ),
  /** Put the zhuangyuan in front of a player, or confirm that it stays with them. */
  crown: defineMove({ player: playerSchema }, (state, { player }) => crown(state, player)),
  /** Take away a player's place and prizes. */
  forfeit: defineMove({ player: playerSchema }, (state, { player }) => forfeit(state, player)),
};

type Duty = DutyOf<typeof moves>;

function due(state: BoBingState): Duty | null {
  const { call, awards, crown: leading, forfeit: out } = state.memory;
  const facts = throwFacts(state);
  const throwOff = state.phase === 'throw-off';
  if (call) return duty('call-throw', [{ type: 'call', call }], Object.assign(facts, { case: call }));
  if (out !== null) return duty('forfeit', [{ type: 'forfeit', player: out }], facts);
  if (leading !== null) {
    const id = throwOff ? 'throw-off-crown' : state.holder === null ? 'crown' : 'challenge';
    const more = { case: leading === state.holder ? 'stays' : 'moves' };
    return duty(id, [{ type: 'crown', player: leading }], Object.assign(facts, leadFacts(state, leading), more));
  }
  const [owed] = awards;
  if (!owed) return null;
  const awarding = awards.map((win) => ({ type: 'award', ...win }) as const);
  const extra: Facts = owed.prize === facts.name ? {} : { case: 'extra' };
  return duty(throwOff ? 'throw-off-prize' : 'award', awarding, Object.assign(facts, extra, { prize: owed.prize }));
}

export const rulingsPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {
    call: {},
    prize: { notStarted: noPrizeGiven },
    zhuangyuan: { notStarted: (state) => state.bowl?.called !== 'zhuangyuan' || noPrizeGiven(state) },
    // The rule book starts this step at the empty turn, so a take-over goes back to its call.
    forfeit: { notStarted: () => false },
  },
});

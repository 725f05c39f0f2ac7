import { initialRoundState } from '../../../engine/judge';
import { between, pick, shuffled, stream } from '../../../engine/random';
import { throwCalled, zhuangyuanThrow } from '../rules/examples';
import { PRIZES, STOCK } from '../rules/throws';
import { isTournament, secondsAllowed, TOURNAMENT_SEATS, type House } from './house';
import { endsWith, scriptedIncidents } from './plan-turn';
import type { Scenario } from './scenario';
import { changePlayer, type BoBingState } from './state';
import { seatsOn } from './turn-order';
import { giveZhuangyuan, leader } from './zhuangyuan';

export const SECONDS_A_TURN = 8;

/** Sets up a game that has only a few prizes left. The throw in the bowl won nothing, and has been called. */
function skipToNearEnd(state: BoBingState): void {
  const random = stream(state.seed, 'short');
  const anyone = (): number => between(random, 0, state.players.length - 1);
  const left = {
    duitang: between(random, 0, 2),
    sanhong: between(random, 0, 1),
    sijin: 1,
    erju: between(random, 0, 1),
    yixiu: between(random, 1, 2),
  };
  const won = PRIZES.flatMap((prize) =>
    Array.from({ length: STOCK[prize] - left[prize] }, () => ({ prize, player: anyone() })),
  );
  const last = anyone();
  Object.assign(state, { phase: 'play', wins: shuffled(random, won), first: anyone() });
  state.bowl = {
    player: last,
    faces: throwCalled(random, 'nothing'),
    dieOut: false,
    scatter: random(),
    called: 'nothing',
  };

  const turns = scriptedIncidents(state);
  const onTurn = (incident: (typeof turns)[number]): number =>
    turns.includes(incident)
      ? seatsOn(state, last, turns.indexOf(incident) + 1)
      : seatsOn(state, last, between(random, 2, 6));
  if (isTournament(state.house)) {
    changePlayer(state, anyone(), { empties: 1 });
    changePlayer(state, onTurn('forfeit'), { empties: 2 });
  }
  if (!endsWith(state, 'no-zhuangyuan')) {
    [onTurn('second-throw'), last].forEach((player, i) => {
      const faces = zhuangyuanThrow(
        random,
        i === 0
          ? (state.scenario.rivals ?? pick(random, ['five-alike', 'four-fours', 'five-fours'] as const))
          : 'four-fours',
      );
      changePlayer(state, player, { zhuangyuans: [{ faces, turn: i - 2 }] });
    });
    giveZhuangyuan(state, leader(state));
  }
  const allowed = secondsAllowed(state.house);
  const turnsLeft = endsWith(state, 'time-up') ? turns.length + between(random, 1, 3) : 60;
  state.seconds = Math.max(0, (allowed ?? 1800) - turnsLeft * SECONDS_A_TURN);
}

export function start(house: House, scenario: Scenario, seed: string): BoBingState {
  const random = stream(seed, 'seats');
  const usual = between(random, 6, 10);
  const seats = isTournament(house) ? TOURNAMENT_SEATS : (scenario.players ?? usual);
  const late = isTournament(house) && scenario.extent === 'full' ? between(random, 0, seats - 1) : null;
  const state: BoBingState = {
    seed,
    house,
    scenario,
    phase: 'seating',
    players: Array.from({ length: seats }, (_, i) => ({
      seated: i !== late,
      zhuangyuans: [],
      empties: 0,
      wentOut: false,
      forfeited: false,
      throwOff: null,
    })),
    eldest: between(random, 0, seats - 1),
    first: null,
    turn: 0,
    seconds: 0,
    bowl: null,
    wins: [],
    holder: null,
    heldBy: null,
    firstPick: null,
    memory: { marked: [], stopped: null, call: null, awards: [], crown: null, forfeit: null },
    ...initialRoundState(),
  };
  if (scenario.extent === 'short') skipToNearEnd(state);
  return state;
}

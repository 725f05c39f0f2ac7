import { rollDice } from '../../../engine/dice';
import { incidentRoller, isRequested } from '../../../engine/incidents';
import { pick, stream, type Random } from '../../../engine/random';
import { lesserZhuangyuan, sixAlike, throwCalled, throwWithFours, zhuangyuanThrow } from '../rules/examples';
import { endsGame, gradeOf, keeps, nameOfThrow, type Name } from '../rules/throws';
import { isTournament } from './house';
import { INCIDENTS, type Incident } from './scenario';
import { prizesLeft, type BoBingState, type Bowl } from './state';
import { lapOrder } from './turn-order';
import { countingThrow } from './zhuangyuan';

/** The probability on each turn. A short game has few turns, so it uses four times these rates. */
const RATES = {
  'second-throw': 0.01,
  challenge: 0.025,
  'extra-prize': 0.015,
  'die-out': 0.02,
  'turn-missed': 0.01,
  forfeit: 0.02,
  'six-alike': 0.002,
};
type TurnIncident = keyof typeof RATES;

const CHANCES = {
  full: incidentRoller<Incident>({ ...RATES, 'no-zhuangyuan': 0, 'time-up': 0 }),
  short: incidentRoller<Incident>({
    ...(Object.fromEntries(Object.entries(RATES).map(([incident, rate]) => [incident, rate * 4])) as typeof RATES),
    'no-zhuangyuan': 0.2,
    'time-up': 0.2,
  }),
};

/**
 * With fair dice, the last duitang can take hundreds of turns. From these turns on, some throws, then all, win a
 * prize.
 */
const HELPS_FROM = { full: 80, short: 0 };
const INSISTS_FROM = { full: 180, short: 14 };

export function endsWith(state: Pick<BoBingState, 'seed' | 'scenario'>, ending: 'no-zhuangyuan' | 'time-up'): boolean {
  return CHANCES[state.scenario.extent](state, ending, 0) !== null;
}

/** The requested incidents, one for each of the first turns. */
export function scriptedIncidents({ scenario }: Pick<BoBingState, 'scenario'>): TurnIncident[] {
  return INCIDENTS.filter((incident): incident is TurnIncident => incident in RATES && isRequested(scenario, incident));
}

function fits(state: BoBingState, incident: TurnIncident, player: number): boolean {
  const tournament = isTournament(state.house);
  if (incident === 'second-throw') return countingThrow(state, player) !== undefined;
  if (incident === 'challenge') return !endsWith(state, 'no-zhuangyuan');
  if (incident === 'extra-prize') return true;
  if (incident === 'six-alike') return keeps(state.house, 'six-ends-game') && !endsWith(state, 'no-zhuangyuan');
  // Two players are always left to finish the game.
  if (tournament && lapOrder(state).length <= 2) return false;
  return incident === 'die-out' || (tournament && (incident === 'turn-missed' || state.players[player]?.empties === 2));
}

function incidentNow(state: BoBingState, player: number): TurnIncident | undefined {
  const scripted = scriptedIncidents(state)[state.turn];
  if (scripted) return fits(state, scripted, player) ? scripted : undefined;
  if (state.turn >= INSISTS_FROM[state.scenario.extent]) return undefined;
  const chance = CHANCES[state.scenario.extent];
  return (Object.keys(RATES) as TurnIncident[]).find(
    (incident) => fits(state, incident, player) && chance(state, incident, state.turn, false),
  );
}

function plainThrow(state: BoBingState, random: Random): number[] {
  const { extent, firstThrow } = state.scenario;
  if (state.turn === 0 && firstThrow) return throwCalled(random, firstThrow);
  const unheld: Name[] = state.holder === null && !isTournament(state.house) ? ['zhuangyuan'] : [];
  const left = prizesLeft(state);
  const wanted = left.length > 0 ? left : unheld;
  const helps = state.turn >= INSISTS_FROM[extent] || (state.turn >= HELPS_FROM[extent] && random() < 0.35);
  if (helps && wanted.length > 0) return throwCalled(random, pick(random, wanted));
  const faces = rollDice(random, 6);
  return nameOfThrow(faces) === 'zhuangyuan' && endsWith(state, 'no-zhuangyuan')
    ? throwCalled(random, 'nothing')
    : faces;
}

/** A zhuangyuan of the holder's own grade is the hardest to rule on, so half of all challenges are. */
function challenge(state: BoBingState, random: Random): number[] {
  const held = state.holder === null ? undefined : countingThrow(state, state.holder);
  const { rivals } = state.scenario;
  if (rivals) return rivals === 'six-alike' ? sixAlike(random) : zhuangyuanThrow(random, rivals);
  const faces = zhuangyuanThrow(random, (held && random() < 0.5 && gradeOf(held.faces)) || undefined);
  // Where six alike ends the game, it has an incident of its own. As a challenge it would cut too many games short.
  return endsGame(faces, state.house) ? lesserZhuangyuan(random) : faces;
}

/** What a player does with the dice on this turn. */
export function takeTurn(state: BoBingState, player: number): Bowl {
  const random = stream(state.seed, 'turn', state.turn);
  const bowl = { player, dieOut: false, scatter: random() };
  switch (incidentNow(state, player)) {
    case 'second-throw':
    case 'challenge':
      return { ...bowl, faces: challenge(state, random) };
    case 'extra-prize':
      return {
        ...bowl,
        faces:
          isTournament(state.house) || endsWith(state, 'no-zhuangyuan')
            ? throwWithFours(random)
            : zhuangyuanThrow(random, 'golden-flowers'),
      };
    case 'six-alike':
      return { ...bowl, faces: sixAlike(random) };
    case 'turn-missed':
      return { ...bowl, faces: [] };
    case 'die-out':
    case 'forfeit':
      return { ...bowl, faces: plainThrow(state, random), dieOut: true };
    case undefined:
      return { ...bowl, faces: plainThrow(state, random) };
  }
}

export function throwFewDice(state: BoBingState, player: number, dice: number): Bowl {
  const random = stream(state.seed, state.phase, state.phase === 'throw-off' ? player : 0);
  return { player, faces: rollDice(random, dice), dieOut: false, scatter: random() };
}

import type { Attempt, Result } from '../../src/certify/attempt/result';
import type { Action, Move } from '../../src/engine/game';
import type { GameDefinition } from '../../src/engine/game-definition';
import { MAX_ACTIONS, MAX_MARKS } from '../../src/engine/limits';
import type { RoundFile } from '../../src/formats/round-file';
import { HOUSES as BO_BING_HOUSES } from '../../src/games/bo-bing/procedure/house';
import type { BoBingState } from '../../src/games/bo-bing/procedure/state';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { DEFAULT_HOUSE as SIC_BO_HOUSE } from '../../src/games/sic-bo/procedure/house';
import { attemptAt, BO_BING, examOf, PAI_GOW, SIC_BO, type Slipper } from '../certify/attempts';
import { SIMULATED } from '../certify/dealers/games';
import { OMIT, type Habit } from '../certify/dealers/simulate';
import {
  largestExam,
  padded,
  PAI_GOW_TABLE,
  refingered,
  repeated,
  roundRepeating,
  sealed,
  VOID,
  voidedResult,
} from '../certify/heavy-files';

const WAIT = [{ type: 'wait' }];
const until = (type: string) => (next: Action) => next.type === type;

/** Aces and kings stay together only beside an ace, which they never have. Looking for such a hand is slow. */
const NEVER_KEEPS = { ...DEFAULT_HOUSE, way: { ...DEFAULT_HOUSE.way, twoPair: `${'S'.repeat(77)}A` } };
/** Only threes and twos are ever kept together, so the hands for a rule about them take long to find. */
const SELDOM_KEEPS = { ...DEFAULT_HOUSE, way: { ...DEFAULT_HOUSE.way, twoPair: `K${'S'.repeat(77)}` } };
/** With every bet alike, few deals leave the banker ahead. */
const FLAT_BETS = { ...DEFAULT_HOUSE, limits: { min: 500, max: 500 } };

const SIC_BO_TABLE = { definition: SIC_BO, house: SIC_BO_HOUSE, scenario: { extent: 'full', events: 'busy' } };
const BO_BING_TABLE = {
  definition: BO_BING,
  house: BO_BING_HOUSES.final,
  scenario: { extent: 'full', events: 'busy' },
};

export const HEAVY_ROUNDS: Record<string, () => RoundFile> = {
  'Pai Gow, 50,000 void deals': () => roundRepeating(PAI_GOW_TABLE, VOID, MAX_ACTIONS),
  'Pai Gow, 10,000 void deals among 50,000 actions': () =>
    roundRepeating(PAI_GOW_TABLE, [...VOID, ...repeated(WAIT, 4)], MAX_ACTIONS),
  'Pai Gow, No dice without end': () =>
    roundRepeating(
      PAI_GOW_TABLE,
      [{ type: 'call', call: 'no-dice' }, { type: 'cover' }, { type: 'shake' }, { type: 'lift-lid' }],
      MAX_ACTIONS,
      until('call-number'),
    ),
  'Pai Gow, a wrong pay without end': () =>
    roundRepeating(
      PAI_GOW_TABLE,
      [1, 2, 3, 4, 5, 6].flatMap((place) => [
        { type: 'open', place },
        { type: 'pay', place, sum: 1 },
      ]),
      MAX_ACTIONS,
      (_, state) => PAI_GOW.game.advise(state).id === 'open-seat',
    ),
  'Sic Bo, gathering early without end': () =>
    roundRepeating(SIC_BO_TABLE, [{ type: 'finish' }], MAX_ACTIONS, until('take')),
  'Bo Bing, slips at every turn': () =>
    roundRepeating(
      BO_BING_TABLE,
      Array.from({ length: 12 }, (_, player) => [
        { type: 'pass', player },
        { type: 'crown', player },
        { type: 'end' },
      ]).flat(),
      MAX_ACTIONS,
      (_, state) => (state as BoBingState).turn > 60,
    ),
};

function largest(definition: GameDefinition, house: unknown, fillTo = 0): Result {
  const attempt = attemptAt(largestExam(definition, house), 'heavy', definition);
  return sealed(fillTo > 0 ? padded(attempt, WAIT, fillTo) : attempt, definition);
}

/** Makes each habit's slip once. */
function once(definition: GameDefinition, habits: readonly Habit[]): Slipper {
  const left = new Set(habits);
  return (due, _, state) => {
    const { id, facts = {} } = definition.game.advise(state);
    for (const habit of left) {
      const moves = habit.act({ state: state as never, duty: id, facts, due: due as never });
      if (moves && moves !== OMIT && left.delete(habit)) return moves[0] as Move | undefined;
    }
    return undefined;
  };
}

/** Too many slips of a kind earn no second look, so a slip is kept only if it adds to them. */
function mostLooks({ definition, house, habits }: (typeof SIMULATED)[number]): Result {
  const exam = examOf({ minutes: 240 }, definition, house);
  const sit = (made: readonly Habit[]): Attempt => attemptAt(exam, 'heavy', definition, once(definition, made));
  let [kept, most]: [Habit[], number] = [[], 0];
  for (const habit of habits) {
    const { length } = sit([...kept, habit]).actions;
    if (length > most) [kept, most] = [[...kept, habit], length];
  }
  return sealed(sit(kept), definition);
}

export const HEAVY_RESULTS: Record<string, () => Result> = {
  'Pai Gow, 50,000 void deals': () => voidedResult(MAX_ACTIONS),
  'Pai Gow, 5,000 marks': () => voidedResult(500, 10),
  'Pai Gow, 10,000 marks in one round': () => voidedResult(MAX_MARKS),
  'Pai Gow, 250 items of 600 actions': () => {
    const attempt = attemptAt(largestExam(PAI_GOW, DEFAULT_HOUSE));
    return sealed({ ...attempt, actions: Array.from({ length: 250 }, () => repeated(WAIT, 600, 0)) });
  },
  'Pai Gow, the largest exam': () => largest(PAI_GOW, DEFAULT_HOUSE),
  'Pai Gow, the largest exam with 50,000 actions': () => largest(PAI_GOW, DEFAULT_HOUSE, MAX_ACTIONS),
  'Pai Gow, the largest exam with every bet alike': () => largest(PAI_GOW, FLAT_BETS),
  'Pai Gow, the largest exam with a hand that the way never has': () => largest(PAI_GOW, NEVER_KEEPS),
  'Pai Gow, the largest exam with both of those': () => largest(PAI_GOW, { ...NEVER_KEEPS, limits: FLAT_BETS.limits }),
  'Pai Gow, 50 hands of a rule that the way seldom has': () =>
    sealed(
      attemptAt(
        examOf({ counts: { hands: 50 }, incidents: [], topics: ['rule:two-pair-made'] }, PAI_GOW, SELDOM_KEEPS),
      ),
    ),
  'Pai Gow, 30,000 stated tallies': () => {
    const result = sealed(attemptAt(examOf()));
    const tally = { competence: 'c', situation: '', chances: 1, unreached: 0, slips: [] };
    const outcomes = Array.from({ length: 150 }, (_, item) => ({
      ...result.outcomes[0],
      tallies: Array.from({ length: 200 }, (_, i) => ({ ...tally, criterion: `${item}/${i}` })),
    }));
    return refingered({ ...result, outcomes });
  },
  'Sic Bo, the largest exam with 50,000 actions': () => largest(SIC_BO, SIC_BO_HOUSE, MAX_ACTIONS),
  'Bo Bing, the largest exam with 50,000 actions': () => largest(BO_BING, BO_BING_HOUSES.tournament, MAX_ACTIONS),
  ...Object.fromEntries(SIMULATED.map((game) => [`${game.name}, many second looks`, () => mostLooks(game)])),
};

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSittable, writeExam } from '../../../../src/certify/exam/exam';
import { score } from '../../../../src/engine/mark';
import { perfectAction } from '../../../../src/engine/round';
import { readHouse } from '../../../../src/formats/house-file';
import { definition } from '../../../../src/games/pai-gow/definition';
import { paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { randomWay } from '../rules/random-ways';
import { houses, scenarios } from './arbitraries';
import { isSpare } from './spare-moves';

// Each list of rules is surveyed over every hand for each wheel, and only eight surveys are cached.
const ways = fc.constantFrom(
  ...[...Object.values(WAYS), ...[1, 2, 3, 4, 5].map(randomWay)].map((way, at) =>
    'rules' in way ? { way, wheel: at % 2 ? 'lowest' : 'second' } : { way },
  ),
);

const CASES = fc
  .sample(fc.tuple(houses, ways, scenarios), { seed: 16, numRuns: 300 })
  .map(([house, way, scenario], at) => ({
    house: readHouse({ ...house, ...way }, definition.houses),
    scenario: { ...scenario, extent: 'full' },
    seed: `mixed ${at}`,
  }));

function perfectRound({ house, scenario, seed }) {
  const states = [paiGow.start(house, scenario, seed)];
  const actions = [];
  for (let next; (next = perfectAction(paiGow, states.at(-1))); actions.push(next))
    states.push(paiGow.step(states.at(-1), next));
  return { states, actions };
}

test('in houses that mix every setting, the perfect round scores 100', () => {
  const ends = CASES.map((each) => perfectRound(each).states.at(-1));
  expect(ends.filter(({ complete, marks }) => !complete || score(marks) !== 100).map(({ seed }) => seed)).toEqual([]);
}, 120_000);

test('leaving out any one needed move earns a mark', () => {
  let needed = 0;
  const unmarked = CASES.flatMap((each) => {
    const { states, actions } = perfectRound(each);
    // Without its last move, a round is simply not over.
    return actions.slice(0, -1).flatMap((left, at) => {
      if (left.type === 'wait' || isSpare(states[at], actions[at + 1], states.at(-1))) return [];
      needed++;
      let state = states[at];
      for (let next = at + 1; next < actions.length && state.marks.length === 0; next++)
        state = paiGow.step(state, actions[next]);
      return state.marks.length > 0 ? [] : `${each.seed}: ${paiGow.advise(states[at]).id} at ${at}`;
    });
  });
  expect(unmarked).toEqual([]);
  expect(needed).toBeGreaterThan(15_000);
}, 120_000);

test('an audition can be set', () => {
  for (const { house, seed } of CASES) {
    const blueprint = definition.examiner.builtIn('audition', house);
    const exam = writeExam({ id: seed, name: 'Audition', game: 'pai-gow', house, blueprint, purpose: 'certifying' });
    expect(() => checkSittable(exam, definition), seed).not.toThrow();
  }
}, 240_000);

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSittable, writeExam } from '../../../../src/certify/exam/exam';
import { score } from '../../../../src/engine/mark';
import { perfectAction } from '../../../../src/engine/round';
import { readHouse } from '../../../../src/formats/house-file';
import { definition } from '../../../../src/games/pai-gow/definition';
import { paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import { mainResults } from '../../../../src/games/pai-gow/procedure/results';
import { DEALER } from '../../../../src/games/pai-gow/procedure/state';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { randomWay } from '../rules/random-ways';
import { houses, scenarios } from './arbitraries';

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

/** The moves of a perfect round that a right dealer may leave out, and why. */
function isSpare(state, next, last): boolean {
  const duty = paiGow.advise(state).id;
  const results = () => mainResults(state).filter(({ place }) => place !== DEALER);
  const voided = state.deal !== last.deal;
  const nothingToCompare = () => results().every(({ reason }) => reason === 'fold');
  switch (duty) {
    // Lifting the lid sets the cup down, settling a bet turns to its seat, and gathering takes in a folded hand.
    case 'set-down':
    case 'back-to-seat':
    case 'discard-fold':
      return true;
    // The floor is called all the same, and the deal is void.
    case 'spread':
    case 'late-bet':
      return voided;
    // A hand of seven need not be counted if the wrong one is then found.
    case 'search':
      return next.type === 'search';
    // The rules do not say who is asked first.
    case 'dragon':
      return paiGow.due(state).some(({ place }) => place === next.place);
    case 'open-seat':
      return results().every(({ reason }) => reason === state.house.variant || reason === 'fold');
    case 'open-own':
    case 'set':
    case 'move-bank':
      return nothingToCompare();
    default:
      return false;
  }
}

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

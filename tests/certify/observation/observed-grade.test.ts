import { expect, it } from 'vitest';
import { gradeObserved, type SeenSlip } from '../../../src/certify/observation/observed-grade';

/** `results.win@2` is a slip at the criterion `win` in round 2. `minor@1` does not count. */
function seen(text: string): SeenSlip[] {
  return (text.match(/\S+/g) ?? []).map((word, i) => {
    const [name, round] = word.split('@');
    const [competence, criterion = ''] = name.split('.');
    const severity = name === 'minor' ? 'minor' : 'major';
    return {
      id: `${i}`,
      round: Number(round),
      step: '',
      mark: '',
      case: '',
      shared: false,
      severity,
      criterion,
      competence,
    };
  });
}

it.each([
  ['', 2, 'short 3'],
  ['', 3, 'met 3'],
  ['minor@1 minor@1 minor@2 minor@3', 3, 'met 3'],
  ['results.win@1', 3, 'met 3'],
  ['results.win@2', 3, 'short 4'],
  ['results.win@3', 4, 'short 5'],
  ['results.win@5', 5, 'met 5'],
  ['results.win@7', 6, 'short 7'],
  ['results.win@1 results.win@1', 1, 'not-met 3 habit'],
  ['results.win@1 results.win@9', 20, 'not-met 9 habit'],
  ['results.win@1 results.win@9', 21, 'met 9'],
  ['results.win@1 results.loss@1', 3, 'met 3'],
  ['results.win@1 results.loss@1 results.push@1', 9, 'not-met 3 competence'],
  ['a.a@1 b.b@1 c.c@1', 3, 'met 3'],
  ['a.a@1 b.b@1 c.c@1 d.d@1', 3, 'not-met 3 total'],
  ['a.a@1 b.b@1 c.c@1 d.d@1', 4, 'met 3'],
])('“%s” in %i rounds: %s', (slips, rounds, expected) => {
  const { verdict, roundsNeeded, faults } = gradeObserved(seen(slips), rounds);
  expect([verdict, roundsNeeded, ...faults.map(({ kind }) => kind)].join(' ')).toBe(expected);
});

import { gradeShift } from '../../src/certify/grading/grade-shift';
import { replay } from '../../src/engine/round';
import { definition } from '../../src/games/pai-gow/definition';
import { HOUSES } from '../../src/games/pai-gow/procedure/house';
import { isBalanced, leaveOutEach, perfectShift, shiftOf } from '../games/pai-gow/shift/procedure/shifts';
import { grouped, rates, report, timed } from './measure';

const [SHIFTS, LEFT_OUT_IN] = [1000, 20];
const houses = Object.values(HOUSES);

/** The three lengths, the built-in houses and both ways of shuffling take turns. */
function seeded(index: number, minutes = [10, 20, 40][index % 3]) {
  const [seed, house] = [`shift ${index}`, houses[index % houses.length]];
  const scenario = shiftOf(minutes, { shuffle: index % 5 === 0 ? 'machine' : 'hand' });
  return { seed, house, scenario, ...perfectShift(seed, scenario, house) };
}

const totals = { actions: 0, perfect: 0, unbalanced: 0, needed: 0, unmarked: 0 };
for (let index = 0; index < SHIFTS; index++) {
  const shift = seeded(index);
  const { score, passed } = gradeShift(definition, shift);
  totals.actions += shift.actions.length;
  totals.perfect += Number(score === 100 && passed);
  totals.unbalanced += shift.states.filter((state) => !isBalanced(state)).length;
  if (index >= LEFT_OUT_IN) continue;
  const { needed, unmarked } = leaveOutEach(shift);
  totals.needed += needed;
  totals.unmarked += unmarked.length;
}
const { actions, perfect, unbalanced, needed, unmarked } = totals;
report(
  'Perfect shifts that score 100 and pass',
  `${grouped(perfect)} of ${grouped(SHIFTS)}`,
  'all',
  perfect === SHIFTS,
);
report(
  'Actions after which the money does not balance',
  `${unbalanced} of ${grouped(actions)}`,
  'none',
  unbalanced === 0,
);
report(
  `Needed moves left out with no mark, in ${LEFT_OUT_IN} shifts`,
  `${unmarked} of ${grouped(needed)}`,
  'none',
  unmarked === 0,
);

/** Time for each action may differ by this much between lengths, since they hold different shares of rounds. */
const MOST_GROWTH = 1.25;

for (const [what, work] of [
  ['Replaying', (shift) => replay(definition.game, shift)],
  ['Grading', (shift) => gradeShift(definition, shift)],
] as const) {
  const [short, long] = rates(
    ...[10, 40].map((minutes) => {
      const shifts = Array.from({ length: 400 / minutes }, (_, index) => ({ ...seeded(index, minutes), states: [] }));
      const count = shifts.reduce((sum, shift) => sum + shift.actions.length, 0);
      return () => (count / timed(() => shifts.forEach(work))) * 1000;
    }),
  );
  const figure = `${(short / long).toFixed(2)} times (${grouped(long)} actions a second, against ${grouped(short)})`;
  report(
    `${what} an action of a 40-minute shift, against a 10-minute one`,
    figure,
    `at most ${MOST_GROWTH} times as long`,
    short / long <= MOST_GROWTH,
  );
}

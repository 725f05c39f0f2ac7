import { BUILT_IN_EXAMS } from '../../src/engine/exam';
import { roomFor, SIMULATED } from '../certify/dealers/games';
import { atRandom, withHabit, type ExamRoom, type Habit } from '../certify/dealers/simulate';
import { grouped, report } from './measure';

const SITTINGS = { always: 200, half: 500, random: 2000 };

const percent = ({ passed, sat }) => `${((100 * passed) / sat).toFixed(1)}%`;

/** A habit that the exam gives no chance to show is left out. The one that passes most often comes first. */
function byHabit(room: ExamRoom, habits: readonly Habit[], share: number, sittings: number) {
  return habits
    .filter((habit) => room.passes(20, [habit], withHabit(0)).sat > 0)
    .map((habit) => ({ name: habit.name, ...room.passes(sittings, [habit], withHabit(share)) }))
    .sort((a, b) => b.passed / b.sat - a.passed / a.sat);
}

function total(rows, field: 'passed' | 'sat'): string {
  return grouped(rows.reduce((sum, row) => sum + row[field], 0));
}

const only = process.env.DRAGON_HEAD_GAMES?.split(',');

for (const { name, definition, house, habits } of SIMULATED) {
  if (only && !only.includes(definition.game.id)) continue;
  for (const exam of BUILT_IN_EXAMS) {
    const room = roomFor(definition, house, exam);
    const title = `${name} ${exam}`;

    const always = byHabit(room, habits, 1, SITTINGS.always);
    const figure = `${always.length} slips, ${total(always, 'passed')} of ${total(always, 'sat')} sittings passed`;
    const [worst] = always;
    report(
      `${title}, always`,
      `${figure}; most ${percent(worst)} (${worst.name})`,
      'under 1%',
      worst.passed < worst.sat / 100,
    );
    for (const { name: slip, sat } of always.filter((row) => row.sat < SITTINGS.always))
      console.log(`        only ${sat} of ${SITTINGS.always} sittings gave a chance: ${slip}`);

    if (exam === 'audition') {
      const routine = habits.filter((habit) => habit.routine);
      const half = byHabit(room, routine, 0.5, SITTINGS.half);
      const [most] = half;
      report(
        `${title}, half of the time`,
        `${half.length} slips; most ${percent(most)} (${most.name})`,
        'under 25%',
        most.passed < most.sat / 4,
      );
    }

    const random = room.passes(SITTINGS.random, habits, atRandom(0.01));
    const sitting = `${random.steps.toFixed(0)} judged steps and ${random.looks.toFixed(1)} second looks a sitting`;
    report(
      `${title}, 1 step in 100`,
      `${percent(random)}, with ${sitting}`,
      'at least 90%',
      random.passed >= 0.9 * random.sat,
    );
  }
}

import { gameNamed } from '../../src/cli/games';
import { pick, stream } from '../../src/engine/random';
import { DAY_MS } from '../../src/formats/day';
import { storedOnTablet } from '../browser/support/tablet';

export const ROUNDS_A_DAY = 10;
export const EXERCISES_A_DAY = 100;
const ITEMS_A_LESSON = 5;
const MISS_RATE = 0.1;
const MINUTE_MS = 60_000;

const { lessons, skills } = gameNamed('pai-gow').course;
/** A whole round of Pai Gow, and its evidence, as the first release stored them. */
const ROUND = storedOnTablet('rounds').find(({ file, finishedAt }) => file.game === 'pai-gow' && finishedAt !== null);
const OUTCOME = storedOnTablet('evidence').find(({ id }) => id === `round-${ROUND.id}`);

export function roundAt(learner: string, id: string, at: number, number: number) {
  return { ...ROUND, id, learner, number, startedAt: at - MINUTE_MS, finishedAt: at };
}

/**
 * One learner's practice of Pai Gow on each of some days, of which the last is today. They go through every lesson, and
 * then drill every skill. Both builds can read the records.
 */
export function practiceHistory(learner: string, days: number, now: number) {
  const random = stream(learner);
  const newId = () => [random(), random()].map((each) => each.toString(36).slice(2, 12)).join('');
  const rounds: { id: string }[] = [];
  const evidence: { id: string; at: number }[] = [];
  for (let day = 0; day < days; day++) {
    let at = now - (days - 1 - day) * DAY_MS - (ROUNDS_A_DAY + EXERCISES_A_DAY + 1) * MINUTE_MS;
    for (let count = day * EXERCISES_A_DAY; count < (day + 1) * EXERCISES_A_DAY; count++) {
      const [lesson, item] = [lessons[Math.floor(count / ITEMS_A_LESSON)]?.id, count % ITEMS_A_LESSON];
      const skill = pick(random, skills).id;
      const source = lesson
        ? { kind: 'lesson', lesson, item, passed: true, last: item === ITEMS_A_LESSON - 1 }
        : { kind: 'drill', drill: `skill/${skill}` };
      const uses = [{ skill, right: random() > MISS_RATE, ms: 4000 }];
      evidence.push({ ...OUTCOME, id: newId(), learner, at: (at += MINUTE_MS), source, uses });
    }
    for (let count = 0; count < ROUNDS_A_DAY; count++) {
      const id = newId();
      rounds.push(roundAt(learner, id, (at += MINUTE_MS), rounds.length + 1));
      evidence.push({ ...OUTCOME, id: `round-${id}`, learner, at, source: { ...OUTCOME.source, round: id } });
    }
  }
  return { learners: [{ version: 1, id: learner, createdAt: now, names: [`Dealer ${learner}`] }], rounds, evidence };
}

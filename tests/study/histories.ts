import type { Random } from '../../src/engine/random';
import type { Evidence, EvidenceSource } from '../../src/study/evidence';

const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

export interface Topics {
  readonly game: string;
  readonly lessons: readonly string[];
  readonly skills: readonly string[];
  readonly houses: readonly string[];
}

/** Makes one learner's records, of every kind. `slips` is the share of tries that are wrong. */
export function recordMaker(random: Random, { game, lessons, skills, houses }: Topics, slips: number) {
  const one = <T>(all: readonly T[]): T => all[Math.floor(random() * all.length)];
  const chance = (share: number) => random() < share;
  const test = () => ({ house: one(houses), ...(chance(0.7) && { chips: 'real' as const }) });
  const sources: (() => EvidenceSource)[] = [
    () => ({ kind: 'drill', drill: one(['today', 'any']) }),
    () => ({ kind: 'lesson', lesson: one(lessons), item: one([0, 1, 4]), passed: !chance(slips), last: chance(0.5) }),
    () => ({ kind: 'round', round: 'r', score: chance(0.2) ? null : chance(slips) ? 60 : 95, ...test() }),
    () => ({ kind: 'round', round: 'r', score: null, house: one(houses), shift: true }),
    () => ({ kind: 'mock', passed: !chance(slips), ...test() }),
  ];
  const ids: string[] = [];
  const unfinished: string[] = [];
  return (learner: string, at: number): Evidence => {
    const fresh = `${Math.floor(random() * 1000)}-${ids.length}`;
    // Work is finished long after its first slip, and a slip may even be recorded after the work was finished.
    const id = (chance(0.05) && unfinished.splice(Math.floor(random() * unfinished.length), 1)[0]) || fresh;
    const partOf = id === fresh && chance(0.15) && one([`whole-${fresh}`, one(unfinished), one(ids)]);
    if (partOf === `whole-${fresh}`) unfinished.push(partOf);
    ids.push(id);
    const uses = Array.from({ length: one([0, 1, 1, 3, 8]) }, () => ({
      skill: one(skills),
      right: !partOf && !chance(slips),
      ms: chance(0.1) ? null : Math.floor(random() * 9000),
    }));
    const source = sources[one([0, 0, 0, 1, 1, 2, 2, 2, 3, 4])]();
    const more = {
      ...(partOf && { partOf }),
      ...(chance(0.5) && { school: { heard: at, house: 'h', whole: true as const } }),
    };
    return { version: 1, id, learner, game, at, source, coached: chance(0.15), uses, ...more };
  };
}

/** The time between one record and the next: mostly within a sitting, sometimes a break, a night or a holiday. */
export function nextGap(random: Random): number {
  const gaps = [0, MINUTE, MINUTE, MINUTE, 5 * MINUTE, 20 * MINUTE, 40 * MINUTE, 4 * HOUR, 20 * HOUR, 100 * HOUR];
  return gaps[Math.floor(random() * gaps.length)];
}

import type { Evidence, EvidenceSource, Try } from '../../src/study/evidence';

export const DAY = 86_400_000;
export const START = Date.UTC(2030, 0, 1, 9);

export const right = (skill: string, ms = 3000): Try => ({ skill, right: true, ms });
export const wrong = (skill: string): Try => ({ skill, right: false, ms: 3000 });

let made = 0;

/** A drill's record, some days after the start, unless `changes` say otherwise. */
export function shown(day: number, uses: Try[], changes: Partial<Evidence> = {}): Evidence {
  const source: EvidenceSource = { kind: 'drill', drill: 'any' };
  const at = START + day * DAY;
  return { version: 1, id: `e${made++}`, learner: 'a', game: 'g', at, source, coached: false, uses, ...changes };
}

export function lessonItem(lesson: string, item: number, passed: boolean, last = false): Evidence {
  return shown(0, [], { source: { kind: 'lesson', lesson, item, passed, last } });
}

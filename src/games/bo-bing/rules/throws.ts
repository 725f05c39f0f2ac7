import { timesShown, total } from '../../../engine/dice';

/** The five prizes that are handed over as they are won, best first. The zhuangyuan is held until the end. */
export const PRIZES = ['duitang', 'sanhong', 'sijin', 'erju', 'yixiu'] as const;
export type Prize = (typeof PRIZES)[number];

export const STOCK: Readonly<Record<Prize, number>> = { duitang: 2, sanhong: 4, sijin: 8, erju: 16, yixiu: 32 };

/** What a throw of six dice is called, best first. */
export const NAMES = ['zhuangyuan', ...PRIZES, 'nothing'] as const;
export type Name = (typeof NAMES)[number];

/** The kinds of zhuangyuan, best first. */
export const GRADES = [
  'golden-flowers',
  'six-fours',
  'six-ones',
  'six-alike',
  'five-fours',
  'five-alike',
  'four-fours',
] as const;
export type Grade = (typeof GRADES)[number];

export const RULE_SETS = ['traditional', 'tournament'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

const FOUR = 4;

/** The face that shows most often, and how often. */
function mostAlike(faces: readonly number[]): { face: number; times: number } {
  let most = { face: 0, times: 0 };
  for (const face of faces) {
    const times = timesShown(faces, face);
    if (times > most.times) most = { face, times };
  }
  return most;
}

export function gradeOf(faces: readonly number[]): Grade | null {
  const { face, times } = mostAlike(faces);
  if (times === 6) return face === FOUR ? 'six-fours' : face === 1 ? 'six-ones' : 'six-alike';
  if (times === 5) return face === FOUR ? 'five-fours' : 'five-alike';
  if (times < 4 || face !== FOUR) return null;
  return timesShown(faces, 1) === 2 ? 'golden-flowers' : 'four-fours';
}

/** A throw counts as the best row that it fits. */
export function nameOfThrow(faces: readonly number[]): Name {
  const fours = timesShown(faces, FOUR);
  const { times } = mostAlike(faces);
  if (gradeOf(faces)) return 'zhuangyuan';
  if (times === 1) return 'duitang';
  if (fours === 3) return 'sanhong';
  if (times === 4) return 'sijin';
  return fours === 2 ? 'erju' : fours === 1 ? 'yixiu' : 'nothing';
}

/**
 * The greater number takes the zhuangyuan; 0 is no zhuangyuan. Within a grade the dice outside the set decide,
 * so five threes and a five beat five sixes and a three. Six alike go by their number.
 */
export function strengthOf(faces: readonly number[]): number {
  const grade = gradeOf(faces);
  if (!grade) return 0;
  const { face, times } = mostAlike(faces);
  const tieBreak = times === 6 ? face : total(faces) - face * times;
  return (GRADES.length - GRADES.indexOf(grade)) * 100 + tieBreak;
}

/** The prizes that a throw earns, stock allowing: its own first, then the extras of the rule set. */
export function prizesFor(faces: readonly number[], rules: RuleSet): Prize[] {
  const name = nameOfThrow(faces);
  const fours = timesShown(faces, FOUR);
  const own = PRIZES.filter((prize) => prize === name);
  if (rules === 'traditional') return gradeOf(faces) === 'golden-flowers' ? ['duitang', 'duitang'] : own;
  if (gradeOf(faces) === 'five-alike' && fours === 1) return ['yixiu'];
  return name === 'sijin' && fours > 0 ? ['sijin', fours === 2 ? 'erju' : 'yixiu'] : own;
}

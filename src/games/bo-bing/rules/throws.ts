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

/** Local customs. Each rests on one rule sheet, and goes with either rule set. */
export const CUSTOMS = ['five-by-number', 'six-ends-game', 'sixes-equal', 'no-extras', 'clockwise'] as const;
export type Custom = (typeof CUSTOMS)[number];

/** The part of a house that changes what a throw is worth. */
export interface Customs {
  readonly customs?: readonly Custom[];
}

export function keeps({ customs }: Customs, custom: Custom): boolean {
  return customs?.includes(custom) ?? false;
}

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

export function endsGame(faces: readonly number[], house: Customs): boolean {
  return keeps(house, 'six-ends-game') && mostAlike(faces).times === 6;
}

/** The kinds of zhuangyuan that a house tells apart, best first. */
export function gradesIn(house: Customs): Grade[] {
  return GRADES.filter((grade) => grade !== 'six-ones' || !keeps(house, 'sixes-equal'));
}

export function gradeOf(faces: readonly number[], house: Customs = {}): Grade | null {
  const { face, times } = mostAlike(faces);
  const ones = face === 1 && !keeps(house, 'sixes-equal');
  if (times === 6) return face === FOUR ? 'six-fours' : ones ? 'six-ones' : 'six-alike';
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
 * Within a grade the dice outside the set decide, so five threes and a five beat five sixes and a three. Six alike go
 * by their number. A custom can change either.
 */
function tieBreakOf(faces: readonly number[], house: Customs): number {
  const { face, times } = mostAlike(faces);
  if (times === 6) return keeps(house, 'sixes-equal') ? 0 : face;
  const rest = total(faces) - face * times;
  return times === 5 && keeps(house, 'five-by-number') ? face * 10 + rest : rest;
}

/** The greater number takes the zhuangyuan; 0 is no zhuangyuan. */
export function strengthOf(faces: readonly number[], house: Customs): number {
  const grade = gradeOf(faces, house);
  return grade ? (GRADES.length - GRADES.indexOf(grade)) * 100 + tieBreakOf(faces, house) : 0;
}

/** The prizes that a throw earns, stock allowing: its own first, then the extras of the rule set. */
export function prizesFor(faces: readonly number[], house: Customs & { readonly rules: RuleSet }): Prize[] {
  const name = nameOfThrow(faces);
  const fours = timesShown(faces, FOUR);
  const own = PRIZES.filter((prize) => prize === name);
  if (keeps(house, 'no-extras')) return own;
  if (house.rules === 'traditional') return gradeOf(faces) === 'golden-flowers' ? ['duitang', 'duitang'] : own;
  if (gradeOf(faces) === 'five-alike' && fours === 1) return ['yixiu'];
  return name === 'sijin' && fours > 0 ? ['sijin', fours === 2 ? 'erju' : 'yixiu'] : own;
}

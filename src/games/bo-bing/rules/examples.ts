import { rollDice } from '../../../engine/dice';
import { between, pick, shuffled, type Random } from '../../../engine/random';
import { gradeOf, nameOfThrow, type Grade, type Name } from './throws';

const NOT_FOUR = [1, 2, 3, 5, 6];
/** Rare grades are chosen far more often than real dice would give them, so that they get practised. */
const USUAL_GRADES: readonly Grade[] = [
  'four-fours',
  'four-fours',
  'four-fours',
  'five-alike',
  'five-alike',
  'five-alike',
  'five-fours',
  'golden-flowers',
  'six-alike',
  'six-ones',
  'six-fours',
];

function alike(face: number, times: number, random: Random): number[] {
  return shuffled(random, [...new Array<number>(times).fill(face), ...rollDice(random, 6 - times)]);
}

function until(make: () => number[], fits: (faces: number[]) => boolean): number[] {
  for (;;) {
    const faces = make();
    if (fits(faces)) return faces;
  }
}

export function zhuangyuanThrow(random: Random, grade: Grade = pick(random, USUAL_GRADES)): number[] {
  const times = grade.startsWith('six') ? 6 : grade.startsWith('five') ? 5 : 4;
  const face = (): number => (grade.endsWith('alike') || grade === 'six-ones' ? between(random, 1, 6) : 4);
  return until(
    () => alike(face(), times, random),
    (faces) => gradeOf(faces) === grade,
  );
}

export function sixAlike(random: Random): number[] {
  return alike(between(random, 1, 6), 6, random);
}

/** A zhuangyuan that is not six alike. */
export function lesserZhuangyuan(random: Random): number[] {
  return zhuangyuanThrow(
    random,
    pick(
      random,
      USUAL_GRADES.filter((grade) => !grade.startsWith('six')),
    ),
  );
}

export function throwCalled(random: Random, name: Name): number[] {
  if (name === 'zhuangyuan') return zhuangyuanThrow(random);
  return until(
    () => rollDice(random, 6),
    (faces) => nameOfThrow(faces) === name,
  );
}

/** Four or five of another number, with a four beside them: the throws that a tournament gives an extra prize. */
export function throwWithFours(random: Random): number[] {
  const face = pick(random, NOT_FOUR);
  return shuffled(random, [face, face, face, face, 4, pick(random, [4, face, pick(random, NOT_FOUR)])]);
}

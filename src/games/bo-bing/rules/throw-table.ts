import { GRADES, keeps, type Customs, type Grade, type Name } from './throws';

/** A row of the table of throws: a kind of zhuangyuan, a lesser prize, or nothing. */
export type Row = Grade | Exclude<Name, 'zhuangyuan'>;

export const ALL_THROWS = 6 ** 6;

interface RowOfThrows {
  readonly row: Row;
  readonly faces: readonly number[];
  readonly ways: number;
}

/** Best first, each with an example and the number of throws that fall in it. */
const ROWS: readonly RowOfThrows[] = [
  { row: 'golden-flowers', faces: [4, 4, 4, 4, 1, 1], ways: 15 },
  { row: 'six-fours', faces: [4, 4, 4, 4, 4, 4], ways: 1 },
  { row: 'six-ones', faces: [1, 1, 1, 1, 1, 1], ways: 1 },
  { row: 'six-alike', faces: [5, 5, 5, 5, 5, 5], ways: 4 },
  { row: 'five-fours', faces: [4, 4, 4, 4, 4, 2], ways: 30 },
  { row: 'five-alike', faces: [3, 3, 3, 3, 3, 5], ways: 150 },
  { row: 'four-fours', faces: [4, 4, 4, 4, 2, 6], ways: 360 },
  { row: 'duitang', faces: [1, 2, 3, 4, 5, 6], ways: 720 },
  { row: 'sanhong', faces: [4, 4, 4, 2, 3, 6], ways: 2500 },
  { row: 'sijin', faces: [2, 2, 2, 2, 3, 5], ways: 1875 },
  { row: 'erju', faces: [4, 4, 2, 3, 5, 6], ways: 9300 },
  { row: 'yixiu', faces: [4, 2, 3, 3, 5, 6], ways: 17_400 },
  { row: 'nothing', faces: [1, 2, 2, 3, 5, 6], ways: 14_300 },
];

/** Where every six alike but fours is equal, six ones is one more way to throw six alike. */
export function rowsIn(house: Customs): readonly RowOfThrows[] {
  if (!keeps(house, 'sixes-equal')) return ROWS;
  return ROWS.filter(({ row }) => row !== 'six-ones').map((each) =>
    each.row === 'six-alike' ? { ...each, ways: each.ways + 1 } : each,
  );
}

export function isGrade(row: Row): row is Grade {
  return GRADES.some((grade) => grade === row);
}

import { ideaOf, type Ideas, type TeachingPoint } from '../../../engine/course';
import { diceFigure, optionsOf, type MakeTask } from '../../../engine/idea';
import type { Facts } from '../../../engine/phrase';
import { pick, shuffled } from '../../../engine/random';
import { HOUSES, type House } from '../procedure/house';
import { tieFacts } from '../procedure/zhuangyuan';
import { isGrade, rowsIn } from '../rules/throw-table';
import { keeps, nameOfThrow, strengthOf, type Name } from '../rules/throws';
import { describeProcedure, type LineId } from './describe';

const note = (name: string, facts?: Facts): TeachingPoint => ({ key: `boBing.teach.${name}`, ...(facts && { facts }) });

function linesOf(house: House, ids: readonly LineId[]): TeachingPoint[] {
  return describeProcedure(house).flatMap((line) =>
    ids.includes(line.id) ? { ...line, title: `boBing.book.rule.${line.id}` } : [],
  );
}

/** Name a throw from these rows of the table of throws. */
function nameThrow(rows: readonly string[], names: readonly Name[]): MakeTask {
  const throws = rowsIn({}).filter(({ row }) => rows.includes(row));
  return (random) => {
    const faces = shuffled(random, pick(random, throws).faces);
    const name = nameOfThrow(faces);
    return {
      ask: { key: 'boBing.question.name' },
      figure: diceFigure(faces),
      options: optionsOf('boBing.call', names, name),
      why: [{ key: 'boBing.question.nameWhy', facts: { name } }],
      varies: true,
    };
  };
}

const tapHigher =
  (house: House): MakeTask =>
  (random) => {
    const throws = shuffled(
      random,
      rowsIn(house).filter(({ row }) => isGrade(row)),
    ).slice(0, 2);
    const best = Math.max(...throws.map(({ faces }) => strengthOf(faces, house)));
    const winner = throws.find(({ faces }) => strengthOf(faces, house) === best)?.row ?? '';
    return {
      ask: { key: 'boBing.question.higher' },
      options: throws.map(({ row, faces }) => ({ figure: diceFigure(faces), right: row === winner })),
      why: [{ key: 'boBing.question.higherWhy', facts: { winner } }],
      varies: true,
    };
  };

/** These rules of the house, on one screen. */
export const lines = (...ids: LineId[]): Ideas<House> => ideaOf((house) => linesOf(house, ids));

/** The tournament's rules are taught whichever game the learner has chosen. */
export const tournamentLines = (...ids: LineId[]): Ideas<House> => ideaOf(() => linesOf(HOUSES.tournament, ids));

const BY_FOURS: readonly Name[] = ['yixiu', 'erju', 'sanhong', 'zhuangyuan'];

export const fours = ideaOf<House>(
  () => [{ key: 'boBing.idea.game' }, note('fours')],
  () => ({
    tasks: [nameThrow(['yixiu', 'erju'], BY_FOURS), nameThrow(['sanhong', 'four-fours'], BY_FOURS)],
    defines: BY_FOURS,
  }),
);
export const others = ideaOf<House>(
  () => [note('others')],
  () => ({
    tasks: [nameThrow(['sijin', 'duitang', 'five-alike'], ['sijin', 'duitang', 'zhuangyuan'])],
    defines: ['sijin', 'duitang'],
  }),
);
export const call = ideaOf<House>(
  (house) => linesOf(house, ['call']),
  () => ({ figure: { kind: 'throws' } }),
);
export const grades = ideaOf<House>(
  (house) => [note('grades', { case: keeps(house, 'sixes-equal') ? 'sixes-equal' : '' })],
  (house) => ({ figure: { kind: 'grades' }, tasks: [tapHigher(house)], defines: ['flowers'] }),
);
export const ties = ideaOf<House>((house) => [note('ties', tieFacts(house))]);
export const equalSixes = ideaOf<House>((house) =>
  keeps(house, 'six-ends-game') ? [] : linesOf(house, ['sixes-equal']),
);
export const dieOut = ideaOf<House>(() => [note('traditionalOut'), ...linesOf(HOUSES.tournament, ['dieOut'])]);

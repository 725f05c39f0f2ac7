import { ideaOf, type Ideas, type TeachingPoint } from '../../../engine/course';
import { total } from '../../../engine/dice';
import { addDice, diceFigure, optionsOf, question, type Idea, type MakeTask } from '../../../engine/idea';
import { pick } from '../../../engine/random';
import type { House } from '../procedure/house';
import { sizeOf, SIZES, THROWS, type Size } from '../rules/spots';
import { describeProcedure, type LineId } from './describe';

function announce(...sizes: Size[]): MakeTask {
  const throws = THROWS.filter((faces) => sizes.includes(sizeOf(faces)));
  return (random) => {
    const faces = pick(random, throws);
    return {
      ask: { key: 'sicBo.question.size.ask' },
      figure: diceFigure(faces),
      options: optionsOf('sicBo.size', SIZES, sizeOf(faces)),
      why: [{ key: 'sicBo.question.size.why', facts: { case: sizeOf(faces), total: total(faces) } }],
      varies: true,
    };
  };
}

const asks = (name: string, wrong: 1 | 2): Partial<Idea> => ({ tasks: [question(`sicBo.question.${name}`, wrong)] });

export function note(name: string, more: Partial<Idea> = {}): Ideas<House> {
  return ideaOf(
    () => [{ key: `sicBo.teach.${name}` }],
    () => more,
  );
}

function linesWith(ids: readonly LineId[], more: Partial<Idea>): Ideas<House> {
  const points = (house: House): TeachingPoint[] =>
    describeProcedure(house).flatMap((line) =>
      ids.includes(line.id) ? { ...line, title: `sicBo.step.${line.step}` } : [],
    );
  return ideaOf(points, () => more);
}

/** These sentences of the house's procedure, on one screen. */
export const lines = (...ids: LineId[]): Ideas<House> => linesWith(ids, {});

export const checker: Partial<Idea> = { figure: { kind: 'checker' } };
export const game = ideaOf<House>(
  () => [{ key: 'sicBo.idea.game' }],
  () => ({ tasks: [addDice], defines: ['spot'] }),
);
export const sizes = note('sizes', { tasks: [announce('small', 'big'), announce('triple')] });
export const macau = ideaOf<House>(({ layout }) => (layout === 'macau' ? [{ key: 'sicBo.teach.macau' }] : []));
export const cover = linesWith(['cover'], asks('lid', 1));
export const bell = linesWith(['bell'], asks('late', 1));
export const odds = note('odds', { ...asks('odds', 2), defines: ['odds'] });
export const pay = linesWith(['pay'], { figure: { kind: 'pay-table' } });

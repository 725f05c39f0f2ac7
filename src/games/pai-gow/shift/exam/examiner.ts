import type { Examiner } from '../../../../engine/exam';
import type { ShiftExaminer } from '../../../../engine/shift-exam';
import { examiner as roundExaminer } from '../../course/examiner';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import type { Episode } from '../../procedure/shift-settings';
import { SHIFT_MARKS } from '../procedure/judge';
import type { ShiftState } from '../procedure/state';
import { isShiftStep, topicOf } from '../procedure/topics';
import { accountOf } from './account';
import { checklist } from './checklist';
import { criterionOf } from './criteria';
import { EXAMINED, shiftItems } from './items';
import { rubric } from './rubric';

function criteriaOf(...episodes: Episode[]): string[] {
  return episodes.map(criterionOf);
}

const shift: ShiftExaminer<ShiftState> = {
  episodes: EXAMINED,
  criterionOf,
  marks: Object.keys(SHIFT_MARKS),
  topicOf: ({ step }) => topicOf(step),
  account: accountOf,
};

/** Pai Gow's examiner. The parts of a shift follow the items of a blueprint that has any. */
export const examiner: Examiner<House, Scenario> = {
  ...roundExaminer,
  marks: { ...roundExaminer.marks, ...SHIFT_MARKS },
  rubric,
  training: {
    ...roundExaminer.training,
    'open-close': criteriaOf('opening', 'closing'),
    'chip-transfers': criteriaOf('fill', 'credit'),
    cash: criteriaOf('buy-in'),
    tips: criteriaOf('tip'),
    'shift-change': criteriaOf('relief'),
    'problem-gambling': criteriaOf('distressed'),
  },
  shift,
  checklist,
  // Each step of a shift is also a skill, with a drill of the same id.
  skillFor: (mark) =>
    isShiftStep(mark.step)
      ? { id: mark.step, name: { key: `paiGow.step.${mark.step}` } }
      : roundExaminer.skillFor(mark),
  generateItems: (blueprint, house, seed) => [
    ...roundExaminer.generateItems(blueprint, house, seed),
    ...(blueprint.shift ? shiftItems(blueprint.shift, house, seed) : []),
  ],
};

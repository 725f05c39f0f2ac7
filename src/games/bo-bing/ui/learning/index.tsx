import type { VNode } from 'preact';
import type { LearningUi } from '../../../../game-api/learning-ui';
import { course, differences } from '../../course/course';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import { isGrade } from '../../rules/throw-table';
import { ThrowsTable } from '../shared/throws-table';
import { Checker } from './checker';
import { ruleBook } from './rule-book';
import '../../words/en/learning';
import '../../words/en/search';
import '../../words/en';

function LessonPicture({ lesson }: { lesson: string }): VNode | null {
  if (lesson === 'zhuangyuan') return <ThrowsTable only={isGrade} />;
  return lesson === 'throws' ? (
    <ThrowsTable only={(row) => !isGrade(row) || row === 'four-fours' || row === 'five-alike'} />
  ) : null;
}

export const boBingLearningUi: LearningUi<House, Scenario> = {
  course,
  ruleBook,
  differences,
  LessonPicture,
  // No Bo Bing skill is split into details.
  DetailMap: () => null,
  Checker,
};

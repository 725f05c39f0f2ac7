import type { VNode } from 'preact';
import type { LearningKit } from '../../../../screens/learning-kit';
import { addWords } from '../../../../text';
import { learning as words } from '../../../../text/en/bo-bing/learning';
import { search } from '../../../../text/en/bo-bing/search';
import { course, differences } from '../../course/course';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import { isGrade } from '../../rules/rows';
import { ThrowsTable } from '../throws-table';
import { Checker } from './checker';
import { ruleBook } from './rule-book';

addWords('boBing', words, 'bo-bing/learning');
addWords('boBing.search', search, 'bo-bing/search');

function LessonPicture({ lesson }: { lesson: string }): VNode | null {
  if (lesson === 'zhuangyuan') return <ThrowsTable only={isGrade} />;
  return lesson === 'throws' ? (
    <ThrowsTable only={(row) => !isGrade(row) || row === 'four-fours' || row === 'five-alike'} />
  ) : null;
}

export const boBingLearning: LearningKit<House, Scenario> = {
  course,
  ruleBook,
  differences,
  LessonPicture,
  // No skill of this game has a finer grain to map.
  DetailMap: () => null,
  Checker,
};

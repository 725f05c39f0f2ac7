import type { VNode } from 'preact';
import type { LearningUi } from '../../../../game-api/learning-ui';
import { course, differences } from '../../course/course';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import { BetsTable } from '../shared/bets-page';
import { Checker } from './checker';
import { PayMap } from './pay-map';
import { ruleBook } from './rule-book';
import '../../words/en/learning';
import '../../words/en/search';
import './learning.css';
import '../../words/en';

function LessonPicture({ lesson, house }: { lesson: string; house: House }): VNode | null {
  if (lesson === 'layout') return <Checker house={house} />;
  return lesson === 'payouts' ? <BetsTable house={house} /> : null;
}

export const sicBoLearningUi: LearningUi<House, Scenario> = {
  course,
  ruleBook,
  differences,
  LessonPicture,
  DetailMap: PayMap,
  Checker,
};

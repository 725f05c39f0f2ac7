import type { LearningUi } from '../../../../game-api/learning-ui';
import { course, differences } from '../../course/course';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import { Checker } from './checker';
import { PayMap } from './pay-map';
import { LessonPicture } from './pictures';
import { ruleBook } from './rule-book';
import '../../words/en/learning';
import '../../words/en/search';
import './learning.css';
import '../../words/en';

export const sicBoLearningUi: LearningUi<House, Scenario> = {
  course,
  ruleBook,
  differences,
  LessonPicture,
  DetailMap: PayMap,
  Checker,
};

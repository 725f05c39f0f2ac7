import type { LearningUi } from '../../../../game-api/learning-ui';
import { addWords } from '../../../../i18n';
import { learning as words } from '../../words/en/learning';
import { search } from '../../words/en/search';
import { course, differences } from '../../course/course';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import { Checker } from './checker';
import './learning.css';
import { PayMap } from './pay-map';
import { LessonPicture } from './pictures';
import { ruleBook } from './rule-book';

addWords('sicBo', words, 'games/sic-bo/learning');
addWords('sicBo.search', search, 'games/sic-bo/search');

export const sicBoLearning: LearningUi<House, Scenario> = {
  course,
  ruleBook,
  differences,
  LessonPicture,
  DetailMap: PayMap,
  Checker,
};

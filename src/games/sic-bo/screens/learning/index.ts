import type { LearningKit } from '../../../../screens/learning-kit';
import { addWords } from '../../../../text';
import { learning as words } from '../../../../text/en/sic-bo/learning';
import { search } from '../../../../text/en/sic-bo/search';
import { course, differences } from '../../course/course';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import { Checker } from './checker';
import './learning.css';
import { PayMap } from './pay-map';
import { LessonPicture } from './pictures';
import { ruleBook } from './rule-book';

addWords('sicBo', words, 'sic-bo/learning');
addWords('sicBo.search', search, 'sic-bo/search');

export const sicBoLearning: LearningKit<House, Scenario> = {
  course,
  ruleBook,
  differences,
  LessonPicture,
  DetailMap: PayMap,
  Checker,
};

import type { LearningUi } from '../../../../game-api/learning-ui';
import { addWords } from '../../../../i18n';
import { learning as words } from '../../words/en/learning';
import { search } from '../../words/en/search';
import { course } from '../../course/course';
import { differences } from '../../course/differences';
import { setCell } from '../../course/exercises';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import { TryAHand } from '../shared/try-a-hand';
import { differencesAside } from './differences-aside';
import { HeatMap } from './heat-map';
import { LessonPicture, PointPicture } from './pictures';
import { ruleBook } from './rule-book';

addWords('paiGow', words, 'games/pai-gow/learning');
addWords('paiGow.search', search, 'games/pai-gow/search');

export const paiGowLearning: LearningUi<House, Scenario> = {
  course,
  ruleBook,
  differences,
  differencesAside,
  LessonPicture,
  PointPicture,
  DetailMap: HeatMap,
  exerciseIn: setCell,
  Checker: ({ house }) => <TryAHand way={house.way} wheel={house.wheel} />,
};

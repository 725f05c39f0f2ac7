import type { LearningUi } from '../../../../game-api/learning-ui';
import { withWords } from '../../../../i18n';
import { differences } from '../../course/differences';
import { setCell } from '../../course/exercises';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import { course } from './course';
import { differencesInWorker } from './differences-in-worker';
import { Figure } from './figure';
import { HeatMap } from './heat-map';
import '../../../../felt/chips/words/en/chips';
import '../../../../play/words/en/chip-lessons';
import '../../shift/words/en/hints';
import '../../shift/words/en/talk';
import '../../words/en/dealing-course';
import '../../words/en/glossary';
import '../../words/en/hints';
import '../../words/en/ideas';
import '../../words/en/learning';

export const paiGowLearningUi: LearningUi<House, Scenario> = {
  course,
  loadRuleBook: () => withWords(import('./rule-book')),
  loadPhrasebook: async (house) => (await withWords(import('./phrasebook'))).phrasebook(house),
  differences,
  differencesInWorker,
  Figure,
  DetailMap: HeatMap,
  exerciseIn: setCell,
  loadThumbUi: async () => (await import('../thumb')).paiGowThumbUi,
  loadClassroom: () => import('../classroom'),
};

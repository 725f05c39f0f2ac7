import type { VNode } from 'preact';
import type { Figure as Drawn } from '../../../../engine/idea';
import type { FigureProps, LearningUi } from '../../../../game-api/learning-ui';
import { withWords } from '../../../../i18n';
import { course, differences } from '../../course/course';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import { BetsTable } from '../shared/bets-page';
import { Checker } from './checker';
import { PayMap } from './pay-map';
import '../../../../felt/chips/words/en/chips';
import '../../../../play/words/en/chip-lessons';
import '../../words/en/chip-course';
import '../../words/en/glossary';
import '../../words/en/ideas';
import '../../words/en/learning';
import './learning.css';
import '../../words/en';

function Figure({ figure, house }: FigureProps<Drawn, House>): VNode {
  return figure.kind === 'checker' ? <Checker house={house} /> : <BetsTable house={house} />;
}

export const sicBoLearningUi: LearningUi<House, Scenario> = {
  course,
  loadRuleBook: () => withWords(import('./rule-book')),
  loadPhrasebook: async (house) => (await withWords(import('./phrasebook'))).phrasebook(house),
  differences,
  Figure,
  DetailMap: PayMap,
  loadClassroom: () => import('../classroom'),
};

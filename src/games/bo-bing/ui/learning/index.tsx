import type { VNode } from 'preact';
import type { Figure as Drawn } from '../../../../engine/idea';
import type { FigureProps, LearningUi } from '../../../../game-api/learning-ui';
import { withWords } from '../../../../i18n';
import { course, differences } from '../../course/course';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import { isGrade } from '../../rules/throw-table';
import { ThrowsTable } from '../shared/throws-table';
import '../../words/en/glossary';
import '../../words/en/ideas';
import '../../words/en/learning';
import '../../words/en';

function Figure({ figure, house }: FigureProps<Drawn, House>): VNode {
  if (figure.kind === 'grades') return <ThrowsTable house={house} only={isGrade} />;
  return <ThrowsTable house={house} only={(row) => !isGrade(row) || row === 'four-fours' || row === 'five-alike'} />;
}

export const boBingLearningUi: LearningUi<House, Scenario> = {
  course,
  loadRuleBook: () => withWords(import('./rule-book')),
  loadPhrasebook: async (house) => (await withWords(import('./phrasebook'))).phrasebook(house),
  differences,
  Figure,
  // No Bo Bing skill is split into details.
  DetailMap: () => null,
  loadClassroom: () => import('../classroom'),
};

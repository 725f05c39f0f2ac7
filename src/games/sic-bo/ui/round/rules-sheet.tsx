import type { VNode } from 'preact';
import { POINTS_OFF } from '../../../../engine/mark';
import { t } from '../../../../i18n';
import { ChipList } from '../../../../play/house-chips/chip-list';
import { DefinitionList } from '../../../../ui/definition-list';
import { OutsideExam } from '../../../../ui/severity-badge';
import { Tabs } from '../../../../ui/tabs';
import { Paragraph } from '../../../../ui/glossed';
import { describeChips } from '../../course/describe';
import type { House } from '../../procedure/house';
import type { Scenario } from '../../procedure/scenario';
import { BetsPage } from '../shared/bets-page';
import { StepsList } from '../shared/steps-list';
import '../shared/sic-bo.css';

const GESTURES = [
  'lid',
  'shake',
  'spot',
  'refuse',
  'bell',
  'result',
  'take',
  'pay',
  'finish',
  'point',
  'keyboard',
] as const;

interface RulesProps {
  readonly house: House;
  readonly scenario: Scenario;
}

function ProcedurePage({ house, scenario }: RulesProps): VNode {
  return (
    <>
      <StepsList house={house} />
      {scenario.chips && <ChipList lines={describeChips(house)} />}
      <OutsideExam>
        <Paragraph text={t('sicBo.screens.procedure.scoring', POINTS_OFF)} />
      </OutsideExam>
    </>
  );
}

function GesturesPage({ scenario }: Pick<RulesProps, 'scenario'>): VNode {
  const gestures = GESTURES.flatMap((gesture) =>
    scenario.chips && gesture === 'pay' ? (['read', 'payChips'] as const) : gesture,
  );
  return (
    <DefinitionList
      class="sic-terms"
      items={gestures.map((gesture) => ({
        term: t(`sicBo.screens.gestures.${gesture}.name`),
        meaning: t(`sicBo.screens.gestures.${gesture}.how`),
      }))}
    />
  );
}

export function Rules({ house, scenario }: RulesProps): VNode {
  return (
    <Tabs
      labelOf={(id) => t(`sicBo.screens.${id}.tab`)}
      tabs={[
        { id: 'procedure', content: <ProcedurePage house={house} scenario={scenario} /> },
        { id: 'gestures', content: <GesturesPage scenario={scenario} /> },
        { id: 'bets', content: <BetsPage house={house} /> },
      ]}
    />
  );
}

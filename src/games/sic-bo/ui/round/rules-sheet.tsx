import type { VNode } from 'preact';
import { POINTS_OFF } from '../../../../engine/mark';
import { t } from '../../../../i18n';
import { DefinitionList } from '../../../../ui/definition-list';
import { OutsideExam } from '../../../../ui/severity-badge';
import { Tabs } from '../../../../ui/tabs';
import { Paragraph } from '../../../../ui/glossed';
import type { House } from '../../procedure/house';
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

function ProcedurePage({ house }: { house: House }): VNode {
  return (
    <>
      <StepsList house={house} />
      <OutsideExam>
        <Paragraph text={t('sicBo.screens.procedure.scoring', POINTS_OFF)} />
      </OutsideExam>
    </>
  );
}

function GesturesPage(): VNode {
  return (
    <DefinitionList
      class="sic-terms"
      items={GESTURES.map((gesture) => ({
        term: t(`sicBo.screens.gestures.${gesture}.name`),
        meaning: t(`sicBo.screens.gestures.${gesture}.how`),
      }))}
    />
  );
}

export function Rules({ house }: { house: House }): VNode {
  return (
    <Tabs
      labelOf={(id) => t(`sicBo.screens.${id}.tab`)}
      tabs={[
        { id: 'procedure', content: <ProcedurePage house={house} /> },
        { id: 'gestures', content: <GesturesPage /> },
        { id: 'bets', content: <BetsPage house={house} /> },
      ]}
    />
  );
}

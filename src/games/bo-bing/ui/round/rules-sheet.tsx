import type { VNode } from 'preact';
import { POINTS_OFF } from '../../../../engine/mark';
import { say, t, tDynamic } from '../../../../i18n';
import { DefinitionList } from '../../../../ui/definition-list';
import { OutsideExam } from '../../../../ui/severity-badge';
import { Tabs } from '../../../../ui/tabs';
import { Paragraph } from '../../../../ui/glossed';
import { describeProcedure } from '../../course/describe';
import { isTournament, type House } from '../../procedure/house';
import { ThrowsTable } from '../shared/throws-table';
import '../shared/bo-bing.css';

function ThrowsPage({ house }: { house: House }): VNode {
  return (
    <>
      <Paragraph text={t('boBing.screens.throws.about')} />
      <ThrowsTable house={house} />
    </>
  );
}

function ProcedurePage({ house }: { house: House }): VNode {
  const lines = describeProcedure(house);
  return (
    <>
      <DefinitionList
        class="bb-terms"
        items={[...new Set(lines.map(({ step }) => step))].map((step) => ({
          term: tDynamic(`boBing.step.${step}`),
          meaning: lines.flatMap((line) => (line.step === step ? say(line) : [])).join(' '),
        }))}
      />
      <OutsideExam>
        <Paragraph text={t('boBing.screens.procedure.scoring', POINTS_OFF)} />
      </OutsideExam>
    </>
  );
}

function GesturesPage({ house }: { house: House }): VNode {
  const tournament = isTournament(house) ? (['forfeit', 'gift', 'register'] as const) : [];
  return (
    <DefinitionList
      class="bb-terms"
      items={(['pass', 'call', 'award', 'crown', 'end', ...tournament, 'cards', 'sheet', 'menus'] as const).map(
        (gesture) => ({
          term: t(`boBing.screens.gestures.${gesture}.name`),
          meaning: t(`boBing.screens.gestures.${gesture}.how`),
        }),
      )}
    />
  );
}

export function Rules({ house }: { house: House }): VNode {
  return (
    <Tabs
      labelOf={(id) => t(`boBing.screens.${id}.tab`)}
      tabs={[
        { id: 'throws', content: <ThrowsPage house={house} /> },
        { id: 'procedure', content: <ProcedurePage house={house} /> },
        { id: 'gestures', content: <GesturesPage house={house} /> },
      ]}
    />
  );
}

import type { VNode } from 'preact';
import { POINTS_OFF } from '../../../../engine/mark';
import { say, t, tDynamic } from '../../../../i18n';
import { OutsideExam } from '../../../../ui/severity-badge';
import { Tabs } from '../../../../ui/tabs';
import { describeProcedure } from '../../procedure/describe';
import { isTournament, type House } from '../../procedure/house';
import { ThrowsTable } from '../shared/throws-table';
import '../shared/bo-bing.css';

function ThrowsPage(): VNode {
  return (
    <>
      <p>{t('boBing.screens.throws.about')}</p>
      <ThrowsTable />
    </>
  );
}

function ProcedurePage({ house }: { house: House }): VNode {
  const lines = describeProcedure(house);
  return (
    <>
      <dl class="bb-terms">
        {[...new Set(lines.map(({ step }) => step))].map((step) => (
          <div key={step}>
            <dt>{tDynamic(`boBing.step.${step}`)}</dt>
            <dd>{lines.flatMap((line) => (line.step === step ? say(line) : [])).join(' ')}</dd>
          </div>
        ))}
      </dl>
      <OutsideExam>
        <p>{t('boBing.screens.procedure.scoring', POINTS_OFF)}</p>
      </OutsideExam>
    </>
  );
}

function GesturesPage({ house }: { house: House }): VNode {
  const tournament = isTournament(house) ? ['forfeit', 'gift', 'register'] : [];
  return (
    <dl class="bb-terms">
      {['pass', 'call', 'award', 'crown', 'end', ...tournament, 'cards', 'sheet', 'menus'].map((gesture) => (
        <div key={gesture}>
          <dt>{tDynamic(`boBing.screens.gestures.${gesture}.name`)}</dt>
          <dd>{tDynamic(`boBing.screens.gestures.${gesture}.how`)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Rules({ house }: { house: House }): VNode {
  const pages = {
    throws: <ThrowsPage />,
    procedure: <ProcedurePage house={house} />,
    gestures: <GesturesPage house={house} />,
  };
  return (
    <Tabs
      tabs={Object.entries(pages).map(([id, content]) => ({
        id,
        label: tDynamic(`boBing.screens.${id}.tab`),
        content,
      }))}
    />
  );
}

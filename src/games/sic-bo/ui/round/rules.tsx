import type { VNode } from 'preact';
import { POINTS_OFF } from '../../../../engine/mark';
import { t, tDynamic } from '../../../../i18n';
import { OutsideExam } from '../../../../ui/severity-badge';
import { Tabs } from '../../../../ui/tabs';
import type { House } from '../../procedure/house';
import { BetsPage } from '../shared/bets-page';
import { StepsList } from '../shared/steps-list';
import '../shared/sic-bo.css';

const GESTURES = ['lid', 'shake', 'spot', 'refuse', 'bell', 'result', 'take', 'pay', 'finish', 'point', 'keyboard'];

function ProcedurePage({ house }: { house: House }): VNode {
  return (
    <>
      <StepsList house={house} />
      <OutsideExam>
        <p>{t('sicBo.screens.procedure.scoring', POINTS_OFF)}</p>
      </OutsideExam>
    </>
  );
}

function GesturesPage(): VNode {
  return (
    <dl class="sic-terms">
      {GESTURES.map((gesture) => (
        <div key={gesture}>
          <dt>{tDynamic(`sicBo.screens.gestures.${gesture}.name`)}</dt>
          <dd>{tDynamic(`sicBo.screens.gestures.${gesture}.how`)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Rules({ house }: { house: House }): VNode {
  const pages = {
    procedure: <ProcedurePage house={house} />,
    gestures: <GesturesPage />,
    bets: <BetsPage house={house} />,
  };
  return (
    <Tabs
      tabs={Object.entries(pages).map(([id, content]) => ({ id, label: tDynamic(`sicBo.screens.${id}.tab`), content }))}
    />
  );
}

import type { VNode } from 'preact';
import { POINTS_OFF } from '../../../engine/mark';
import { Tabs } from '../../../screens/parts/tabs';
import { say, t } from '../../../text';
import { describeProcedure } from '../procedure/describe';
import type { House } from '../procedure/house';
import type { Scenario } from '../procedure/scenario';
import { RankingPage } from './ranking-page';
import './rules.css';
import { SettlingPage } from './settling-page';
import { WayPage } from './way-page';

const GESTURES: Readonly<Record<Scenario['shuffle'], readonly string[]>> = {
  hand: ['shuffle', 'deal', 'stub', 'head', 'tail', 'cup', 'lid', 'deliver', 'away'],
  machine: ['shuffle', 'machine', 'packet', 'stub'],
};
const SHARED_GESTURES = ['refuse', 'dead', 'set', 'settle', 'pay', 'gather', 'keyboard'];

interface RulesProps {
  readonly house: House;
  readonly scenario: Scenario;
}

function ProcedurePage({ house, scenario }: RulesProps): VNode {
  return (
    <>
      <p>{t('paiGow.screens.procedure.about')}</p>
      <ol class="procedure">
        {describeProcedure(house, scenario.shuffle).map((advice, index) => (
          <li key={index}>
            <b>{t(`paiGow.step.${advice.step}`)}</b>
            {say(advice)}
          </li>
        ))}
      </ol>
      <h3>{t('paiGow.screens.procedure.scoringTitle')}</h3>
      <p>{t('paiGow.screens.procedure.scoring', POINTS_OFF)}</p>
    </>
  );
}

function GesturesPage({ shuffle }: Pick<Scenario, 'shuffle'>): VNode {
  return (
    <>
      <p>{t('paiGow.screens.gestures.about')}</p>
      <dl class="terms">
        {[...GESTURES[shuffle], ...SHARED_GESTURES].map((gesture) => (
          <div key={gesture}>
            <dt>{t(`paiGow.screens.gestures.${gesture}.name`)}</dt>
            <dd>{t(`paiGow.screens.gestures.${gesture}.how`)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Rules({ house, scenario }: RulesProps): VNode {
  const pages = {
    procedure: <ProcedurePage house={house} scenario={scenario} />,
    gestures: <GesturesPage shuffle={scenario.shuffle} />,
    ranking: <RankingPage wheel={house.wheel} />,
    way: <WayPage way={house.way} />,
    settling: <SettlingPage house={house} />,
  };
  return (
    <Tabs
      tabs={Object.entries(pages).map(([id, content]) => ({ id, label: t(`paiGow.screens.${id}.tab`), content }))}
    />
  );
}

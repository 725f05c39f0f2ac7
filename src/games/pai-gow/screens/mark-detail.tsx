import type { VNode } from 'preact';
import type { Mark } from '../../../engine/mark';
import type { Facts } from '../../../engine/phrase';
import { say, t } from '../../../text';
import type { House } from '../procedure/house';
import { parseCard } from '../rules/cards';
import { explain } from '../rules/explain';
import type { Setting } from '../rules/house-way';
import { arrange, categoryOf, highStrength, isFoul, type Wheel } from '../rules/ranking';
import { Cards } from './cards';
import './mark-detail.css';

const OWNERS = ['did', 'due', 'player', 'bank'] as const;

function settingIn(facts: Facts, owner: string): Setting | null {
  const [high, low] = [facts[`${owner}High`], facts[`${owner}Low`]].map((codes) =>
    Array.isArray(codes) ? codes.map((code) => parseCard(String(code))) : null,
  );
  return high && low ? { high, low } : null;
}

function SettingFigure({ owner, setting, wheel }: { owner: string; setting: Setting; wheel: Wheel }): VNode {
  const category = t(`paiGow.category.${categoryOf(highStrength(setting.high, wheel))}`);
  return (
    <figure class={`setting ${owner}`} data-setting={owner}>
      <figcaption>
        {t(`paiGow.screens.setting.${owner}`)}
        {isFoul(setting.high, setting.low, wheel) && t('dot') + t('paiGow.screens.foul')}
      </figcaption>
      <Cards cards={arrange(setting.high, wheel)} />
      <Cards cards={arrange(setting.low, wheel)} />
      <small>{t('paiGow.screens.high') + t('dot') + category}</small>
      <small>{t('paiGow.screens.low')}</small>
    </figure>
  );
}

/** The hands that a mark is about, as cards, and for a house-way mark the rule that decided. */
export function MarkDetail({ mark, house }: { mark: Mark; house: House }): VNode | null {
  const figures = OWNERS.flatMap((owner) => {
    const setting = settingIn(mark.facts, owner);
    return setting ? [<SettingFigure key={owner} owner={owner} setting={setting} wheel={house.wheel} />] : [];
  });
  if (figures.length === 0) return null;
  const due = settingIn(mark.facts, 'due');
  return (
    <div class="mark-detail">
      {figures}
      {due && (
        <p data-rule={String(mark.facts.rule)}>
          <b>{t('paiGow.screens.ruleTitle', { name: t(`paiGow.ruleName.${String(mark.facts.rule)}`) })}</b>{' '}
          {say(explain([...due.high, ...due.low], house.way, house.wheel))}
        </p>
      )}
    </div>
  );
}

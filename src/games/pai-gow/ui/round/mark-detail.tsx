import type { VNode } from 'preact';
import type { Mark } from '../../../../engine/mark';
import { say, t, tDynamic } from '../../../../i18n';
import type { House } from '../../procedure/house';
import { settingIn } from '../../procedure/setting-in-facts';
import { DEALER } from '../../procedure/state';
import { byRank } from '../../rules/cards';
import { explain } from '../../rules/explain';
import { fortuneHand } from '../../rules/fortune';
import type { Setting } from '../../rules/hand-setting';
import { Cards } from '../shared/cards';
import { SettingFigure } from '../shared/setting-figure';
// The table explains a mark too, and it may not import its own words.
import '../../words/en/showing';
import '../shared/mark-detail.css';

const OWNERS = ['did', 'due', 'player', 'bank'] as const;

/** Fortune is paid on all seven cards, however they were set. */
function FortuneFigure({ setting: { high, low } }: { setting: Setting }): VNode {
  const cards = byRank([...high, ...low]);
  return (
    <figure class="setting" data-setting="fortune">
      <figcaption>{t('paiGow.screens.setting.fortune', { hand: fortuneHand(cards) ?? 'nothing' })}</figcaption>
      <Cards cards={cards} />
    </figure>
  );
}

/** The hands that a mark is about, as cards, and for a house-way mark the rule that decided. */
export function MarkDetail({ mark, house }: { mark: Mark; house: House }): VNode | null {
  const owners = OWNERS.filter((owner) => `${owner}High` in mark.facts);
  if (owners.length === 0) return null;
  const figures = owners.map((owner) => {
    const setting = settingIn(mark.facts, owner);
    if (mark.facts.wager === 'fortune') return <FortuneFigure key={owner} setting={setting} />;
    const caption = t(`paiGow.screens.setting.${owner}`, mark.facts.place === DEALER ? { case: 'house' } : {});
    return <SettingFigure key={owner} kind={owner} caption={caption} setting={setting} wheel={house.wheel} />;
  });
  const due = owners.includes('due') && settingIn(mark.facts, 'due');
  return (
    <div class="mark-detail">
      {figures}
      {due && (
        <p data-rule={String(mark.facts.rule)}>
          <b>
            {t('paiGow.screens.ruleTitle', {
              name: tDynamic(`paiGow.ruleName.${String(mark.facts.rule)}`, mark.facts),
            })}
          </b>{' '}
          {say(explain([...due.high, ...due.low], house.way, house.wheel))}
        </p>
      )}
    </div>
  );
}

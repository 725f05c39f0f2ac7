import type { VNode } from 'preact';
import type { Mark } from '../../../../engine/mark';
import type { Facts } from '../../../../engine/phrase';
import { say, t, tDynamic } from '../../../../i18n';
import type { House } from '../../procedure/house';
import { DEALER } from '../../procedure/state';
import { byRank, parseCard } from '../../rules/cards';
import { explain } from '../../rules/explain';
import { fortuneHand } from '../../rules/fortune';
import type { Setting } from '../../rules/hand-setting';
import { Cards } from '../shared/cards';
import { SettingFigure } from '../shared/setting-figure';
// The table explains a mark too, and it may not import its own words.
import '../../words/en/showing';
import '../shared/mark-detail.css';

const OWNERS = ['did', 'due', 'player', 'bank'] as const;

function settingIn(facts: Facts, owner: string): Setting | null {
  const [high, low] = [facts[`${owner}High`], facts[`${owner}Low`]].map((codes) =>
    Array.isArray(codes) ? codes.map((code) => parseCard(String(code))) : null,
  );
  return high && low ? { high, low } : null;
}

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
  const figures = OWNERS.flatMap((owner) => {
    const setting = settingIn(mark.facts, owner);
    if (!setting) return [];
    if (mark.facts.wager === 'fortune') return [<FortuneFigure key={owner} setting={setting} />];
    const caption = t(`paiGow.screens.setting.${owner}`, mark.facts.place === DEALER ? { case: 'house' } : {});
    return [<SettingFigure key={owner} kind={owner} caption={caption} setting={setting} wheel={house.wheel} />];
  });
  if (figures.length === 0) return null;
  const due = settingIn(mark.facts, 'due');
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

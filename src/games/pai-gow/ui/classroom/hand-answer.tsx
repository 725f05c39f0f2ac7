import type { VNode } from 'preact';
import { say, t } from '../../../../i18n';
import type { House } from '../../procedure/house';
import { parseHand, type Card } from '../../rules/cards';
import { explain, nameRule } from '../../rules/explain';
import { setHand } from '../../rules/house-way';
import { arrange, categoryOf, highStrength } from '../../rules/ranking';
import { Cards } from '../shared/cards';

/** Reads `As-Kd-…`. Throws an InputError unless it is seven different cards. */
export function handInLink(hand: string): Card[] {
  return parseHand(hand.replaceAll('-', ' '));
}

export function HandAnswer({ hand, house: { way, wheel } }: { hand: string; house: House }): VNode {
  const cards = handInLink(hand);
  const setting = setHand(cards, way, wheel);
  const category = t(`paiGow.category.${categoryOf(highStrength(setting.high, wheel))}`);
  return (
    <>
      <div class="hand-answer">
        <figure data-part="high">
          <Cards cards={arrange(setting.high, wheel)} />
          <figcaption>{t('paiGow.screens.high') + t('dot') + category}</figcaption>
        </figure>
        <figure data-part="low">
          <Cards cards={arrange(setting.low, wheel)} />
          <figcaption>{t('paiGow.screens.low')}</figcaption>
        </figure>
      </div>
      <h2>{say(nameRule(setting, way))}</h2>
      <p>{say(explain(cards, way, wheel))}</p>
    </>
  );
}

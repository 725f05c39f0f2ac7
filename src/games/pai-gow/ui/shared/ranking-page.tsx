import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import { Paragraph } from '../../../../ui/glossed';
import { parseCards } from '../../rules/cards';
import { CATEGORIES, type Category, type Wheel } from '../../rules/ranking';
import { Cards } from './cards';

export const EXAMPLE_HANDS: Readonly<Record<Category, string>> = {
  'five-aces': 'As Ah Ad Ac Jk',
  'straight-flush': '9h 8h 7h 6h 5h',
  'four-of-a-kind': 'Qs Qh Qd Qc 4s',
  'full-house': '8s 8h 8c 3d 3s',
  flush: 'Kd Jd 8d 6d 2d',
  straight: 'Jc Th 9s 8d 7c',
  'three-of-a-kind': '6s 6h 6d Kc 9h',
  'two-pair': 'Ts Td 4h 4c Qs',
  pair: 'Jh Js 9d 5c 3h',
  'high-card': 'Ac Qd 8s 6h 3c',
};

/** Every kind of hand, best first. `ladder` is a compact layout that fits on a lesson's card. */
export function Ranking({ ladder = false }: { ladder?: boolean }): VNode {
  return (
    <ol class={ladder ? 'ranking ladder' : 'ranking'}>
      {CATEGORIES.toReversed().map((category) => (
        <li key={category}>
          <b>{t(`paiGow.category.${category}`)}</b>
          <Cards cards={parseCards(EXAMPLE_HANDS[category])} />
        </li>
      ))}
    </ol>
  );
}

export function RankingPage({ wheel }: { wheel: Wheel }): VNode {
  return (
    <>
      <Paragraph text={t('paiGow.screens.ranking.about')} />
      <Ranking />
      <h3>{t('joker')}</h3>
      <Paragraph text={t('paiGow.screens.ranking.joker')} />
      <h3>{t('paiGow.screens.ranking.wheelTitle')}</h3>
      <Paragraph text={t(`paiGow.screens.ranking.wheel.${wheel}`)} />
      <h3>{t('paiGow.screens.foul')}</h3>
      <Paragraph text={t('paiGow.screens.ranking.foul')} />
    </>
  );
}

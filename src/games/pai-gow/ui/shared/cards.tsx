import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import { formatCard, JOKER, rankIndex, rankOf, suitOf, SUITS, type Card } from '../../rules/cards';
import './cards.css';

// The suits are SVG paths, because our font has no suit signs and a device's font may draw them as emoji.
const SUIT_SHAPES: Readonly<Record<string, string>> = {
  c: 'M12 1a5.2 5.2 0 00-4.5 7.8A5.2 5.2 0 1011 16.5c0 3-1 5-3 6.5h8c-2-1.5-3-3.5-3-6.5a5.2 5.2 0 103.5-7.7A5.2 5.2 0 0012 1z',
  d: 'M12 1l9 11-9 11-9-11z',
  h: 'M12 22C7 17 1.5 13 1.5 7.8 1.5 2 9.5.5 12 6.5c2.5-6 10.5-4.5 10.5 1.3C22.5 13 17 17 12 22z',
  s: 'M12 1C8 6 2 9 2 14c0 5 6.5 6 9 2.5 0 3-1 5-3 6.5h8c-2-1.5-3-3.5-3-6.5 2.5 3.5 9 2.5 9-2.5 0-5-6-8-10-13z',
  joker: 'M12 1l3.2 7.3 7.8.7-6 5.3 1.8 7.7-6.8-4-6.8 4L7 14.3 1 9l7.8-.7z',
};

function CardFace({ card }: { card: Card }): VNode {
  const suit = card === JOKER ? 'joker' : (SUITS[suitOf(card)] ?? '');
  return (
    <span class={`card-face suit-${suit}`}>
      {card === JOKER ? t('paiGow.screens.jokerIndex') : rankIndex(rankOf(card))}
      <svg viewBox="0 0 24 24">
        <path d={SUIT_SHAPES[suit]} />
      </svg>
    </span>
  );
}

export function Cards({ cards }: { cards: readonly Card[] }): VNode {
  return (
    <span class="cards" role="img" aria-label={t('paiGow.screens.cards', { cards: cards.map(formatCard) })}>
      {cards.map((card) => (
        <CardFace key={card} card={card} />
      ))}
    </span>
  );
}

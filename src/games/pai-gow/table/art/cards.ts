import { backArt, faceArt } from '../../../../felt/art/card';
import type { Sprite } from '../../../../felt/picture';
import { t } from '../../../../i18n';
import { JOKER, rankIndex, rankOf, suitOf, SUITS, type Card } from '../../rules/cards';

/** A card face up, which turns over as it appears. */
export function faceUp(card: Card, width: number): Pick<Sprite, 'id' | 'art' | 'back'> {
  const face =
    card === JOKER ? { joker: t('joker') } : { index: rankIndex(rankOf(card)), suit: SUITS[suitOf(card)] ?? 's' };
  return { id: `card-${card}`, art: faceArt(face, width), back: backArt(width) };
}

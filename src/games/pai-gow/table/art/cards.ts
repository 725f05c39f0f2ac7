import { backArt, faceArt } from '../../../../felt/art/card';
import type { Sprite } from '../../../../felt/picture';
import { t } from '../../../../text';
import { formatCard, JOKER, suitOf, SUITS, type Card } from '../../rules/cards';

/** A card face up, which turns over as it appears. */
export function faceUp(card: Card, width: number): Pick<Sprite, 'id' | 'art' | 'back'> {
  const index = formatCard(card).charAt(0).replace('T', '10');
  const face = card === JOKER ? { joker: t('joker') } : { index, suit: SUITS[suitOf(card)] ?? 's' };
  return { id: `card-${card}`, art: faceArt(face, width), back: backArt(width) };
}

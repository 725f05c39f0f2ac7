import { backArt, faceArt } from '../../../../felt/art/card';
import { casinoFaceArt } from '../../../../felt/art/casino-card';
import { wantsPlainCards } from '../../../../felt/art/plain-cards';
import type { Sprite } from '../../../../felt/picture';
import { t } from '../../../../i18n';
import type { PaiGowState } from '../../procedure/state';
import { JOKER, rankIndex, rankOf, suitOf, SUITS, type Card } from '../../rules/cards';
import { hasCasinoCards } from '../layout/casino-cards';

/** A card face up, which turns over as it appears. */
export function faceUp(state: PaiGowState, card: Card, width: number): Pick<Sprite, 'id' | 'art' | 'back'> {
  const face =
    card === JOKER ? { joker: t('joker') } : { index: rankIndex(rankOf(card)), suit: SUITS[suitOf(card)] ?? 's' };
  const art = hasCasinoCards(state) && !wantsPlainCards() ? casinoFaceArt : faceArt;
  return { id: `card-${card}`, art: art(face, width), back: backArt(width) };
}

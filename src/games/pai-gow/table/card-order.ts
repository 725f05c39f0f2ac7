import type { Hand } from '../procedure/state';
import { byRank, type Card } from '../rules/cards';
import { hasCasinoCards } from './layout/casino-cards';
import type { Draft } from './draft';
import type { TableView } from './view';

/** A hand's cards from left to right: as they were dealt, until the dealer sorts them or moves them. */
export function rowOf({ state, draft }: Pick<TableView, 'state' | 'draft'>, { cards }: Hand): readonly Card[] {
  if (!hasCasinoCards(state)) return draft.sorted ? byRank(cards) : cards;
  const moved = draft.order.filter((card) => cards.includes(card));
  return moved.length === cards.length ? moved : cards;
}

/** Puts a card at another position in its row. The order of any other hand is kept. */
export function moveAlong(draft: Draft, row: readonly Card[], card: Card, position: number): Draft {
  const others = row.filter((each) => each !== card);
  const order = [...others.slice(0, position), card, ...others.slice(position)];
  return { ...draft, order: [...draft.order.filter((each) => !row.includes(each)), ...order] };
}

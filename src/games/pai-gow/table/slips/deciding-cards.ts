import { rankOf, type Card } from '../../rules/cards';
import { arrange, categoryOf, strengthOf, type Wheel } from '../../rules/ranking';

/** How many ranks a strength holds after its category, at one hexadecimal digit each. */
const RANK_DIGITS = 5;

/** A hand's cards in the order in which they are compared. The cards of a pair or a straight count together. */
function groupsOf(hand: readonly Card[], wheel: Wheel): Card[][] {
  const cards = arrange(hand, wheel);
  const category = categoryOf(strengthOf(hand, wheel));
  if (category === 'flush') return cards.map((card) => [card]);
  if (category === 'straight' || category === 'straight-flush') return [cards];
  return [...new Set(cards.map(rankOf))].map((rank) => cards.filter((card) => rankOf(card) === rank));
}

/**
 * The cards of a hand that settle it against another. Against another kind of hand, these make its own kind. Against
 * the same kind, they are the first that differ. In a copy, they are all of them.
 */
export function decidingCards(hand: readonly Card[], other: readonly Card[], wheel: Wheel): Card[] {
  const [own, theirs] = [strengthOf(hand, wheel), strengthOf(other, wheel)];
  const groups = groupsOf(hand, wheel);
  if (own === theirs) return groups.flat();
  if (categoryOf(own) === categoryOf(theirs)) return groups[RANK_DIGITS - (own ^ theirs).toString(16).length] ?? [];
  if (categoryOf(own) === 'flush') return groups.flat();
  return groups.filter((group, index) => index === 0 || group.length > 1).flat();
}

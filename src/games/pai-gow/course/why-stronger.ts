import type { Phrase } from '../../../engine/phrase';
import { rankIndex, rankOf, type Card } from '../rules/cards';
import { arrange, categoryOf, strengthOf, type Wheel } from '../rules/ranking';

/**
 * Why one of two hands beats the other, or that they are a copy. Two hands of one kind must be no stronger than two
 * pairs.
 */
export function whyStronger(one: readonly Card[], other: readonly Card[], wheel: Wheel): Phrase {
  const [strong = 0, weak = 0] = [one, other].map((cards) => strengthOf(cards, wheel)).sort((a, b) => b - a);
  const key = 'paiGow.quiz.stronger';
  if (strong === weak) return { key, facts: { case: 'copy' } };
  const kinds = { winner: categoryOf(strong), loser: categoryOf(weak) };
  if (kinds.winner !== kinds.loser) return { key, facts: { case: 'kind', ...kinds } };

  const [winner = [], loser = []] = (strengthOf(one, wheel) === strong ? [one, other] : [other, one]).map((cards) =>
    arrange(cards, wheel).map(rankOf),
  );
  const at = winner.findIndex((rank, index) => rank !== loser[index]);
  const [higher = 0, lower = 0] = [winner[at], loser[at]];
  const matched = winner.filter((rank) => rank === higher).length > 1;
  const decider = matched ? 'matched' : at === 0 ? 'top' : 'next';
  return { key, facts: { case: decider, kind: kinds.winner, higher: rankIndex(higher), lower: rankIndex(lower) } };
}

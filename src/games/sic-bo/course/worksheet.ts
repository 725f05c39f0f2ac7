import { timesShown, total } from '../../../engine/dice';
import type { Facts, Phrase } from '../../../engine/phrase';
import type { Moment, Question } from '../../../engine/worksheet';
import type { SicBoMove } from '../procedure/phases';
import { spotFacts } from '../procedure/spot-facts';
import type { SicBoState } from '../procedure/state';
import { printedOdds } from '../rules/pay-table';
import { sizeOf, spotOf } from '../rules/spots';

/** The faces of the dice. */
export type Shown = readonly number[];

function words(key: string, facts: Facts = {}): Phrase {
  return { key: `sicBo.sheet.${key}`, facts };
}

function winners(faces: Shown, spots: readonly string[]): Question<Shown> {
  return {
    ask: words('winners.ask'),
    shown: faces,
    blanks: [words('winners.sizes'), words('winners.numbers'), words('winners.groups')],
    answer: spots.map((id) => ({ key: `sicBo.spot.${spotOf(id).kind}`, facts: spotFacts(id) })),
    reasons: [words('winners.why', { case: sizeOf(faces), sum: faces.join(' + '), total: total(faces) })],
  };
}

function payout({ dome, house, bets }: SicBoState, id: string, win: number): Question<Shown> {
  const { faces } = dome.dice;
  const spot = spotOf(id);
  const bet = bets.find((each) => each.spot === id)?.sum ?? 0;
  const [odds = 0, twice = 0, thrice = 0] = printedOdds(house.pays, spot);
  const single = spot.kind === 'single';
  return {
    // A dealer reads the odds from the layout, so the question gives them as they are printed there.
    ask: words('payout.ask', { ...spotFacts(id), bet, odds, ...(single && { case: 'single', twice, thrice }) }),
    shown: faces,
    blanks: [words('payout.blank')],
    answer: [words('payout.answer', { win })],
    reasons: [
      ...(single ? [words('payout.shows', { count: timesShown(faces, spot.numbers[0]) })] : []),
      words('payout.why', { bet, odds: win / bet, win }),
    ],
  };
}

/** The question that one of a drill's exercises asks. Its answer is the move that is due. */
export function questionAt({ state, move }: Moment<SicBoState, SicBoMove>): Question<Shown> {
  if (move.type === 'point') return winners(state.dome.dice.faces, move.spots);
  if (move.type === 'pay') return payout(state, move.spot, move.sum);
  throw new RangeError(`No question asks for the move "${move.type}".`);
}

import { stackQuestion, type ChipsFigure } from '../../../engine/chip-ideas';
import type { ChipSet } from '../../../engine/chips';
import { timesShown, total } from '../../../engine/dice';
import type { Facts, Phrase } from '../../../engine/phrase';
import { isStackState } from '../../../engine/stack-reading';
import type { Moment, Question } from '../../../engine/worksheet';
import type { SicBoMove } from '../procedure/phases';
import { oddsFacts, paidAtFacts, spotFacts } from '../procedure/spot-facts';
import type { SicBoState } from '../procedure/state';
import { losersToTriple } from '../rules/bets';
import { oddsOn, printedOdds } from '../rules/pay-table';
import { sizeOf, spotOf } from '../rules/spots';

/** The faces of the dice, or a stack to read. */
export type Shown = readonly number[] | { readonly chips: ChipsFigure; readonly set: ChipSet };

function words(key: string, facts: Facts = {}): Phrase {
  return { key: `sicBo.sheet.${key}`, facts };
}

function winners({ dome, house }: SicBoState, spots: readonly string[]): Question<Shown> {
  const { faces } = dome.dice;
  const [size, beaten] = [sizeOf(faces), losersToTriple(house)];
  const named = spots.map((id) => ({ key: `sicBo.spot.${spotOf(id).kind}`, facts: spotFacts(id) }));
  const explained = size === 'triple' ? beaten.length > 0 : beaten.includes(size);
  return {
    ask: words('winners.ask'),
    shown: faces,
    blanks: [words('winners.sizes'), words('winners.numbers'), words('winners.groups')],
    answer: named.length > 0 ? named : [words('winners.none')],
    reasons: [
      words('winners.why', { case: explained ? size : '', sum: faces.join(' + '), total: total(faces), beaten }),
    ],
  };
}

function payout({ dome, house, bets }: SicBoState, id: string, win: number): Question<Shown> {
  const { faces } = dome.dice;
  const spot = spotOf(id);
  const bet = bets.find((each) => each.spot === id)?.sum ?? 0;
  const printed = oddsFacts(printedOdds(house.pays, spot));
  const single = spot.kind === 'single';
  return {
    // A dealer reads the odds from the layout, so the question gives them as they are printed there.
    ask: words('payout.ask', { ...spotFacts(id), bet, ...printed, ...(single && { case: 'single' }) }),
    shown: faces,
    blanks: [words('payout.blank')],
    answer: [words('payout.answer', { win })],
    reasons: [
      ...(single ? [words('payout.shows', { count: timesShown(faces, spot.numbers[0]) })] : []),
      words('payout.why', { bet, ...paidAtFacts(oddsOn(house.pays, spot, faces)), win }),
    ],
  };
}

/** The question that one of a drill's exercises asks. Its answer is the move that is due. */
export function questionAt({ state, move }: Moment<SicBoState, SicBoMove>): Question<Shown> {
  if (isStackState(state)) return stackQuestion(state.stack, state.set);
  if (move.type === 'point') return winners(state, move.spots);
  if (move.type === 'pay') return payout(state, move.spot, move.sum);
  throw new RangeError(`No question asks for the move "${move.type}".`);
}

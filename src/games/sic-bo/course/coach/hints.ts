import { handlingProblem, withSumUnread } from '../../../../engine/chip-lines';
import { problem, toldByCoach, watchLine, type LikelyMistake, type Problem } from '../../../../engine/hint';
import type { Mark } from '../../../../engine/mark';
import type { Facts, Phrase } from '../../../../engine/phrase';
import type { House } from '../../procedure/house';
import { sicBo } from '../../procedure/phases';
import { resultOf } from '../../procedure/phases/result';
import { oddsFacts, spotFacts } from '../../procedure/spot-facts';
import type { SicBoState } from '../../procedure/state';
import { betsOf, losersToTriple, winners } from '../../rules/bets';
import { winningsAt } from '../../rules/odds';
import { printedOdds } from '../../rules/pay-table';
import { spotOf } from '../../rules/spots';

function say(name: string, facts: Facts = {}): Phrase {
  return { key: `sicBo.hint.${name}`, facts };
}

/** The coach names only bets whose lights have already answered this. */
function winProblem(id: string, spot: string, state: SicBoState, won: boolean): Problem {
  const given = { ...spotFacts(spot), faces: resultOf(state).faces };
  return toldByCoach(
    problem(
      id,
      [say('win.ask', given)],
      [say(`win.rule.${spotOf(spot).kind}`)],
      [say('win.answer', { ...resultOf(state), ...given, case: won ? 'won' : 'lost' })],
    ),
  );
}

function payProblem(id: string, spot: string, { house, chips }: SicBoState, facts: Facts): Problem {
  const single = spotOf(spot).kind === 'single';
  const printed = oddsFacts(printedOdds(house.pays, spotOf(spot)));
  const found = problem(
    id,
    [say('pay.ask', { ...spotFacts(spot), bet: facts.bet ?? 0 }), single && say('pay.askSingle')],
    [say(single ? 'pay.single' : 'pay.odds', printed), say('pay.rule', facts)],
    [say('pay.answer', facts)],
  );
  return chips ? withSumUnread(found, ['sicBo.hint.pay.ask']) : found;
}

function pointProblem(id: string, state: SicBoState): Problem {
  const result = resultOf(state);
  const { house } = state;
  const spots = winners(house, result.faces);
  const beaten = result.size === 'triple' ? losersToTriple(house) : [];
  const order = house.bets
    ? [say('point.own', { bets: betsOf(house) })]
    : [say('point.rule'), house.layout === 'macau' && say('point.macau')];
  return problem(
    id,
    [say('point.ask')],
    [...order, beaten.length > 0 && say('point.triple', { beaten })],
    [
      say(spots.length > 0 ? 'point.answer' : 'point.none'),
      ...spots.map((spot, index) => say(index < spots.length - 1 ? 'point.spot' : 'point.last', spotFacts(spot.id))),
    ],
  );
}

/** What the dealer has to work out now, in order. */
export function problemsOf(state: SicBoState): Problem[] {
  const { id: duty, key, facts = {} } = sicBo.advise(state);
  const spot = String(facts.spot ?? '');
  const id = [duty, state.dome.throws, spot].join('/');
  switch (duty) {
    case 'read-dice':
      return [problem(id, [say('dice.ask')], [say('dice.rule')], [watchLine({ key, facts })])];
    case 'point':
      return [pointProblem(id, state)];
    case 'restack':
    case 'in-action':
      return [handlingProblem(id, duty === 'restack' ? duty : 'inAction', watchLine({ key, facts }))];
    case 'take':
      return [winProblem(id, spot, state, false)];
    case 'pay':
    case 'pay-old':
      return [winProblem(`${id}/win`, spot, state, true), payProblem(id, spot, state, facts)];
    default:
      return [];
  }
}

export function likelyMistake({ id, facts }: Mark, { pays }: House): LikelyMistake | null {
  if (id !== 'wrong-pay') return null;
  const [sum, bet, win] = [Number(facts.sum), Number(facts.bet), Number(facts.win)];
  const guess = (name: string): LikelyMistake => ({ key: `sicBo.likely.${name}`, revealing: false });
  const printed = printedOdds(pays, spotOf(String(facts.spot)));
  if (printed.some((odds) => winningsAt(odds, bet) === sum)) return guess('miscounted');
  if (sum === win + bet) return guess('withStake');
  return sum === bet * Number(facts.odds) ? guess('undivided') : null;
}

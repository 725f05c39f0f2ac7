import { problem, toldByCoach, watchLine, type LikelyMistake, type Problem } from '../../../../engine/hint';
import type { Mark } from '../../../../engine/mark';
import type { Facts, Phrase } from '../../../../engine/phrase';
import type { House } from '../../procedure/house';
import { sicBo } from '../../procedure/phases';
import { resultOf } from '../../procedure/phases/result';
import { spotFacts } from '../../procedure/spot-facts';
import type { SicBoState } from '../../procedure/state';
import { printedOdds } from '../../rules/pay-table';
import { spotOf, winners } from '../../rules/spots';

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

function payProblem(id: string, spot: string, { house }: SicBoState, facts: Facts): Problem {
  const single = spotOf(spot).kind === 'single';
  const [odds = 0, twice = 0, thrice = 0] = printedOdds(house.pays, spotOf(spot));
  return problem(
    id,
    [say('pay.ask', { ...spotFacts(spot), bet: facts.bet ?? 0 }), single && say('pay.askSingle')],
    [single ? say('pay.single', { odds, twice, thrice }) : say('pay.odds', { odds }), say('pay.rule')],
    [say('pay.answer', facts)],
  );
}

function pointProblem(id: string, state: SicBoState): Problem {
  const result = resultOf(state);
  const { layout } = state.house;
  const spots = winners(layout, result.faces);
  return problem(
    id,
    [say('point.ask')],
    [say('point.rule'), layout === 'macau' && say('point.macau'), result.size === 'triple' && say('point.triple')],
    [
      say('point.answer'),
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
  const paidAt = Number(facts.sum) / Number(facts.bet);
  const miscounted = printedOdds(pays, spotOf(String(facts.spot))).includes(paidAt);
  if (!miscounted && paidAt !== Number(facts.odds) + 1) return null;
  return { key: `sicBo.likely.${miscounted ? 'miscounted' : 'withStake'}`, revealing: false };
}

import type { Advice } from '../../../../engine/game';
import { problem, toldByCoach, watchLine, type Problem } from '../../../../engine/hint';
import type { Facts } from '../../../../engine/phrase';
import { nextPlace, numberShown, stepRound } from '../../procedure/count';
import { dealsCardByCard } from '../../procedure/method';
import type { PaiGowState } from '../../procedure/state';
import { countFromLandmark, hintSentence as say } from './working';

// The hints from the first bet to the last hand delivered.

/** A duty whose question and rule are one sentence each, under its own name. */
export function plainProblem(id: string, name: string, advice: Advice, given: Facts = {}): Problem {
  return problem(id, [say(`${name}.ask`, given)], [say(`${name}.rule`, given)], [watchLine(advice)]);
}

export function limitsProblem(id: string, { house }: PaiGowState, { facts = {} }: Advice): Problem {
  const side = Number(facts.bet) < house.limits.min ? 'under' : 'over';
  const answer = say('limits.answer', { ...facts, case: side });
  return toldByCoach(problem(id, [say('limits.ask')], [say('limits.rule', house.limits)], [answer]));
}

export function requestProblem(id: string, state: PaiGowState, advice: Advice): Problem {
  const { place = 0, cover = 0, case: verdict } = advice.facts ?? {};
  if (verdict === 'off') return toldByCoach(plainProblem(id, 'noBanking', advice));
  const shared = state.places[Number(place)]?.player?.doing === 'asks-co-bank';
  return problem(
    id,
    [say('request.ask', { place })],
    [say('request.rule'), say('request.cover', { cover, ...(shared && { case: 'shared' }) })],
    [watchLine(advice)],
  );
}

export function headOrTailProblem(id: string, { house, bank }: PaiGowState, advice: Advice): Problem {
  const end = advice.id === 'head' ? 'head' : 'tail';
  const named = typeof bank?.head === 'number';
  const run = house.head === 'right' ? 'leftwards' : 'rightwards';
  return toldByCoach(
    problem(
      id,
      [say(`${end}.ask`)],
      [say(`${end}.rule`, { run, ...(named && { case: 'named' }) })],
      [say(`${end}.answer`, { slot: advice.facts?.[end] ?? 0 })],
    ),
  );
}

/** Card by card, the hints speak of a card where the others speak of a hand. */
function about(state: PaiGowState, name: 'count' | 'next'): string {
  return dealsCardByCard(state) ? `${name}Card` : name;
}

export function countProblem(id: string, state: PaiGowState): Problem {
  const number = numberShown(state);
  const given = { number, from: state.bank ? 'banker' : 'dealer', direction: state.house.count };
  const { landmark, onward } = countFromLandmark(number);
  const answer = { ...given, landmark, onward, place: nextPlace(state), ...(onward.length === 0 && { case: 'there' }) };
  return problem(
    id,
    [say('count.ask', { number })],
    [say('count.rule', given), landmark > 1 && say('count.landmarks', given)],
    [say(`${about(state, 'count')}.answer`, answer)],
  );
}

export function deliveryProblem(id: string, state: PaiGowState): Problem {
  const direction = state.house.delivery;
  const place = nextPlace(state);
  const name = about(state, 'next');
  return toldByCoach(
    problem(
      id,
      [say(`${name}.ask`, { place: stepRound(place, -1, direction) })],
      [say(`${name}.rule`, { direction })],
      [say(`${name}.answer`, { place })],
    ),
  );
}

export function dragonProblem(id: string, { facts = {} }: Advice): Problem {
  return toldByCoach(problem(id, [say('dragon.ask')], [say('dragon.rule')], [say('dragon.answer', facts)]));
}

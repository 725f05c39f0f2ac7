import { handlingProblem, withSumUnread } from '../../../../engine/chip-lines';
import { toldByCoach, watchLine, type Problem } from '../../../../engine/hint';
import { paiGow } from '../../procedure/phases';
import { placeBeingSet, type PaiGowState } from '../../procedure/state';
import {
  countProblem,
  deliveryProblem,
  dragonProblem,
  headOrTailProblem,
  limitsProblem,
  plainProblem,
  requestProblem,
} from './dealing-hints';
import { settingProblem } from './setting-hints';
import {
  bankNetProblem,
  commissionProblem,
  envyProblem,
  fortuneProblem,
  mainBetProblems,
  withChange,
} from './settling-hints';
import { listedBetProblems } from './side-bet-hints';

function problemsAt(state: PaiGowState, chipsOut: boolean): Problem[] {
  const advice = paiGow.advise(state);
  const facts = advice.facts ?? {};
  const place = Number(facts.place ?? 0);
  const id = [advice.id, state.deal, state.cup.throws, place].join('/');
  switch (advice.id) {
    case 'limits':
      return [limitsProblem(id, state, advice)];
    case 'restack':
    case 'in-action':
      return [handlingProblem(id, advice.id === 'restack' ? advice.id : 'inAction', watchLine(advice))];
    case 'request':
      return [requestProblem(id, state, advice)];
    case 'house-bet':
      return [toldByCoach(plainProblem(id, 'houseBet', advice))];
    case 'count-stub':
      return [plainProblem(id, 'stub', advice)];
    case 'offer-bank':
      return [toldByCoach(plainProblem(id, 'offerBank', advice))];
    case 'end-search':
      return [plainProblem(id, 'search', advice)];
    case 'head':
    case 'tail':
      return [headOrTailProblem(id, state, advice)];
    case 'read-dice':
      return [plainProblem(id, 'dice', advice)];
    case 'deliver-first':
      return [countProblem(id, state)];
    case 'deliver-next':
      return [deliveryProblem(id, state)];
    case 'dragon':
      return [dragonProblem(id, advice)];
    case 'set':
      return [settingProblem(id, state.places[placeBeingSet(state) ?? 0]?.hand?.cards ?? [], state.house)];
    case 'banker-foul':
      return [toldByCoach(plainProblem(id, 'bankerFoul', advice))];
    case 'settle':
    case 'settle-free':
    case 'settle-banked':
    case 'settle-house':
      return mainBetProblems(id, state, place, chipsOut || facts.case === 'winner');
    case 'commission':
      return [withChange(state, place, commissionProblem(id, Number(facts.win), state.house))];
    case 'bank-commission':
    case 'clear-pool':
      return bankNetProblem(id, state);
    case 'fortune':
      return fortuneProblem(id, state, advice);
    case 'envy':
      return [envyProblem(id, state, advice)];
    default:
      return listedBetProblems(id, state, advice);
  }
}

/** The questions and rules that give the sum of some chips. */
const NAMING_A_SUM = ['pay.ask', 'commission.ask', 'net.ask', 'fortune.rule', 'side.rule'].map(
  (name) => `paiGow.hint.${name}`,
);

/** What the dealer has to work out now, in order. `chipsOut` says that they have begun to count out a pay. */
export function problemsOf(state: PaiGowState, chipsOut: boolean): Problem[] {
  const problems = problemsAt(state, chipsOut);
  return state.chips ? problems.map((each) => withSumUnread(each, NAMING_A_SUM)) : problems;
}

import { stackValue } from '../../../../engine/chips';
import type { Advice } from '../../../../engine/game';
import { problem, toldByCoach, watchLine, type Problem, type Sentences } from '../../../../engine/hint';
import type { Cents } from '../../../../engine/money';
import { usualCommission } from '../../procedure/chips';
import { takesCommission, type House } from '../../procedure/house';
import { bankersShare } from '../../procedure/phases/bank-net';
import { wayFacts } from '../../procedure/phases/handling';
import { plannedAt } from '../../procedure/players';
import { comparisonFacts, finalSetting, mainResults, type BetResult } from '../../procedure/results';
import { envyShares } from '../../procedure/side-bets';
import { bankerOf, DEALER, type PaiGowState } from '../../procedure/state';
import { JOKER } from '../../rules/cards';
import { fortuneHand } from '../../rules/fortune';
import type { Setting } from '../../rules/hand-setting';
import { CATEGORIES, categoryOf, highStrength, isWheel, lowStrength, type Wheel } from '../../rules/ranking';
import { lineCodes } from '../../rules/side-bet';
import { commissionWorking, hintSentence as say, isTenthAndHalf } from './working';

function commissionRule(win: Cents, house: House): Sentences {
  const { percent, step, rounding } = house.commission;
  return [
    isTenthAndHalf(house) ? say('commission.method') : say('commission.plain', { percent }),
    say('commission.round', { step, case: rounding }),
    win > 0 && win < step && say('commission.most'),
  ];
}

function commissionAnswer(win: Cents, house: House): Sentences {
  const working = commissionWorking(win, house);
  return [
    say(isTenthAndHalf(house) ? 'commission.halved' : 'commission.share', working),
    say('commission.answer', { ...working, ...(working.rounded && { case: 'rounded' }) }),
  ];
}

/** The commission on a win that was paid in full. */
export function commissionProblem(id: string, win: Cents, house: House): Problem {
  return problem(id, [say('commission.ask', { win })], commissionRule(win, house), commissionAnswer(win, house));
}

/** With real chips, the answer also says which change to give, if the player has no exact chips. */
export function withChange(state: PaiGowState, place: number, found: Problem): Problem {
  const made = state.chips && usualCommission(state, place, state.places[place]?.player?.owes ?? 0);
  if (!made || made.change.length === 0) return found;
  const change = say('commission.change', { taken: stackValue(made.chips), change: stackValue(made.change) });
  const hints = found.hints.map((hint) =>
    hint.kind === 'answer' ? { ...hint, sentences: [...hint.sentences, change] } : hint,
  );
  return { ...found, hints };
}

function payProblem(id: string, state: PaiGowState, result: BetResult): Problem {
  const { place, win } = result;
  const { house } = state;
  const { way = 'deducted' } = wayFacts(state, result);
  if (way !== 'deducted') {
    const rule = [{ key: 'chipRules.read' }, { key: `paiGow.chipWay.${String(way)}` }];
    return problem(id, [say('pay.askInFull')], rule, [say('pay.inFull', { win })]);
  }
  const question = [say('pay.ask', { win })];
  if (place === DEALER || !takesCommission(house)) {
    const rule = say('pay.even', place === DEALER ? { case: 'house' } : {});
    return toldByCoach(problem(id, question, [rule], [say('pay.answer', { net: win })]));
  }
  return problem(
    id,
    question,
    [...commissionRule(win, house), say('pay.less')],
    [...commissionAnswer(win, house), say('pay.answer', commissionWorking(win, house))],
  );
}

/** How to tell which of these hands is the stronger. */
function rankingRule(player: Setting, bank: Setting, wheel: Wheel): Sentences {
  const highs = [player, bank].map(({ high }) => categoryOf(highStrength(high, wheel)));
  const lows = [player, bank].map(({ low }) => categoryOf(lowStrength(low)));
  const alike = highs[0] === highs[1];
  const kinds = CATEGORIES.filter((kind) =>
    [...(alike ? [] : highs), ...(lows[0] === lows[1] ? [] : lows)].includes(kind),
  );
  return [
    kinds.length > 0 && say('result.kinds', { kinds: kinds.toReversed() }),
    (alike || lows[0] === lows[1]) && say('result.sameKind'),
    alike && [player, bank].some(({ high }) => isWheel(high)) && say('result.wheel', { case: wheel }),
    [player, bank].some(({ high, low }) => [...high, ...low].includes(JOKER)) && say('joker'),
  ];
}

function resultRule(state: PaiGowState, { place, reason }: BetResult): Sentences {
  const { variant, wheel } = state.house;
  if (reason === variant) return [say('result.pushHand', { variant, case: variant })];
  if (reason === 'foul' || reason === 'four-three') return [say('result.foul')];
  return [
    say('result.rule'),
    reason.includes('copy') && say('result.copy'),
    ...rankingRule(finalSetting(state, place), finalSetting(state, bankerOf(state)), wheel),
  ];
}

function resultProblem(id: string, state: PaiGowState, result: BetResult): Problem {
  const { place, reason, due } = result;
  const { variant } = state.house;
  const found = problem(
    id,
    [
      variant !== 'standard' && say('result.askPushHand', { case: variant }),
      say(place === DEALER ? 'result.asPlayer' : 'result.askSet'),
      say('result.ask'),
    ],
    resultRule(state, result),
    [
      reason.includes('-') &&
        !['four-three', variant].includes(reason) &&
        say('result.hands', comparisonFacts(state, result)),
      say('result.answer', { reason, due }),
    ],
  );
  return reason === variant ? toldByCoach(found) : found;
}

/** Who wins a main bet and, for a winner, how much. `payOnly` is for when the coach has said that it wins. */
export function mainBetProblems(id: string, state: PaiGowState, place: number, payOnly: boolean): Problem[] {
  const result = mainResults(state).find((each) => each.place === place);
  if (!result) return [];
  const outcome = resultProblem(`${id}/result`, state, result);
  if (result.due !== 'pay') return [outcome];
  return [payOnly ? toldByCoach(outcome) : outcome, payProblem(`${id}/pay`, state, result)];
}

export function bankNetProblem(id: string, { bank, house }: PaiGowState): Problem[] {
  if (!bank || !takesCommission(house) || bank.commission > 0) return [];
  const { pool, paidIn, shared } = bank;
  const win = bankersShare(bank);
  const found = problem(
    id,
    [say('net.ask', { pool, paidIn })],
    [say('net.rule'), shared && say('net.shared'), ...commissionRule(win, house)],
    win > 0 ? [say('net.answer', { win }), ...commissionAnswer(win, house)] : [say('net.none')],
  );
  return [commissionWorking(Math.max(0, win), house).commission === 0 ? toldByCoach(found) : found];
}

export function fortuneProblem(id: string, state: PaiGowState, advice: Advice): Problem[] {
  const hand = state.places[Number(advice.facts?.place)]?.hand;
  if (!hand || hand.folded) return [];
  const question = [say('fortune.ask'), hand.cards.includes(JOKER) && say('joker')];
  return [problem(id, question, [say('fortune.rule', { bet: advice.facts?.bet ?? 0 })], [watchLine(advice)])];
}

export function envyProblem(id: string, state: PaiGowState, { facts = {} }: Advice): Problem {
  const earners = envyShares(state, plannedAt(state, Number(facts.place))).map(
    ({ id: bet, table, place, line, sum }) =>
      bet === 'fortune'
        ? say('envy.hand', { place, hand: fortuneHand(state.plan.hands[place] ?? []) ?? 'nothing', sum })
        : say('side.envy', { place, name: table.name, line: lineCodes(line), sum }),
  );
  const rule = [say('envy.rule'), facts.case === 'listed' && say('side.envyRule')];
  return problem(id, [say('envy.ask')], rule, [...earners, say('pay.answer', { net: facts.win ?? 0 })]);
}

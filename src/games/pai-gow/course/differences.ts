import { stream } from '../../../engine/random';
import type { House } from '../procedure/house';
import { compareWays, drawDifferingHand, type WayDifference } from '../rules/compare-house-ways';
import { FORTUNE_HANDS } from '../rules/fortune';
import { compareSteps } from './compare-steps';
import type { LineId } from './describe';
import * as x from './exercises';
import { listedBetExercises } from './side-bet-differences';

/** The exercises for each sentence of the procedure that can differ. */
const BY_SENTENCE: Readonly<Partial<Record<LineId, readonly x.Make[]>>> = {
  bets: [x.limits],
  shuffle: [x.shuffle],
  shoe: [x.shuffle],
  closeBets: [x.stacks, x.lateBet],
  load: [x.machineStart],
  shuffler: [x.machineStart],
  twoDecks: [x.machineStart],
  stubSearch: [x.wrongStub],
  generator: [x.generator],
  cards: [x.cardByCard],
  offerBank: [x.goodRequest],
  deal: [x.stacks],
  headTail: [x.headTail],
  shake: [x.goodThrow],
  deliver: [x.delivery],
  dragon: [x.dragonHand],
  set: [x.wholeTable],
  settle: [x.wholeTable],
  wins: [x.winner, x.oddCommission, x.ownPushHand],
  fortune: [x.envyButtons],
  whoMayBank: [x.goodRequest],
  coBank: [x.coBankRequest],
  bankerCut: [x.bankersCut],
  namedHead: [x.namedHead],
  bankNet: [x.bankersNet],
};

/** Hands come this many times as often as any one step, because a house way takes much longer to learn. */
const HANDS_TO_A_STEP = 6;

function stepsThatDiffer(from: House, to: House): x.Make[] {
  // There is nothing to practise for a step that the new house does not have.
  const makes = compareSteps(from, to).flatMap(({ to: sentence }) => {
    if (!sentence) return [];
    const hand = FORTUNE_HANDS.find((each) => each === sentence.facts?.hand);
    return hand ? [x.fortuneOn(hand)] : (BY_SENTENCE[sentence.id] ?? listedBetExercises(sentence) ?? []);
  });
  return [...new Set(makes)].filter((make) => make(to, stream('differences')));
}

/** A quick test, so that the slow comparison of every class of hand can be skipped. */
export function haveSameHouseWay(from: House, to: House): boolean {
  return from.wheel === to.wheel && JSON.stringify(from.way) === JSON.stringify(to.way);
}

function handsThatDiffer(from: House, to: House, ways: readonly WayDifference[]): x.Make[] {
  const hand: x.Make = (_, random) => x.setCards(drawDifferingHand(ways, from, to, random));
  return ways.length > 0 ? Array.from({ length: HANDS_TO_A_STEP }, () => hand) : [];
}

/** Exercises in what a dealer who moves between two houses has to do differently. They are dealt in `to`. */
export function differences(
  from: House,
  to: House,
  ways: readonly WayDifference[] = haveSameHouseWay(from, to) ? [] : compareWays(from, to),
): x.Make[] {
  return [...stepsThatDiffer(from, to), ...handsThatDiffer(from, to, ways)];
}

import { memoize } from '../../../engine/memoize';
import { stream } from '../../../engine/random';
import type { Card } from './cards';
import { forEachHandClass } from './hand-classes';
import { listOf, setHand, type Decided, type HouseWay } from './house-way';
import { isFoul, type Wheel } from './ranking';
import { priorityOf, WeightedSample } from './weighted-sample';

/** Some of the hands that one rule decides. A rule that follows a chart has one sample for each of its two ids. */
interface Sample {
  readonly index: number;
  readonly rule: Decided['rule'];
  /** One hand for each of up to 300 classes. A class is more likely to be here the more often it is dealt. */
  readonly hands: readonly (readonly Card[])[];
}

export interface Survey {
  /** In the order of the rules. A rule that can never be reached has none. */
  readonly samples: readonly Sample[];
  /** A hand that the way fouls, if there is one. */
  readonly foul: Decided | null;
}

const SAMPLE_SIZE = 300;

/** Rounds deal hands from these samples, so what is drawn here must never change. */
function surveyOf(way: HouseWay, wheel: Wheel): Survey {
  const random = stream('survey');
  const pools = listOf(way).rules.map(() => new Map<Decided['rule'], WeightedSample<Card[]>>());
  let foul: Decided | null = null;
  forEachHandClass((cards, hands) => {
    const decided = setHand(cards, way, wheel);
    if (!foul && isFoul(decided.high, decided.low, wheel)) foul = decided;
    const byId = pools[decided.index];
    if (!byId?.has(decided.rule)) byId?.set(decided.rule, new WeightedSample(SAMPLE_SIZE));
    const pool = byId?.get(decided.rule);
    const priority = priorityOf(hands, random());
    if (pool?.wants(priority)) pool.add([...cards], priority);
  });
  const samples = pools.flatMap((byId, index) =>
    [...byId].map(([rule, pool]) => ({ index, rule, hands: pool.items() })),
  );
  return { samples, foul };
}

/** Goes through every class of hand, once for each way until a reload. */
export const survey = memoize(surveyOf);

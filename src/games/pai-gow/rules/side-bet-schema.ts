import * as v from 'valibot';
import { integerSchema } from '../../../engine/integer-schema';
import { BET_HANDS, type BetHand, type Condition } from './bet-conditions';
import { chipSum, limitsSchema, MOST_CENTS, rankRangeSchema } from './field-schemas';
import type { BetLine, SideBetTable } from './side-bet';
import { nameSchema } from './way-schema';

/** As many as there are spots for at a seat. The house's `fortune` is one of them. */
export const MAX_SIDE_BETS = 4;
export const MAX_LINES = 24;
export const MAX_CONDITIONS = 2;
const LONGEST_NAME = 24;
const MOST_STAKE = 1_000_000;

const SEVEN_ONLY: readonly BetHand[] = ['seven-straight-flush', 'royal-match', 'royal-ace-king', 'three-pair'];

/** The hands that a condition's cards are able to hold. */
export function handsPossible({ in: part, sparePair }: Omit<Condition, 'hand'>): readonly BetHand[] {
  if (part === 'low') return ['pair', 'pai-gow'];
  return part || sparePair ? BET_HANDS.filter((hand) => !SEVEN_ONLY.includes(hand)) : BET_HANDS;
}

/** Only for a plain pai gow can the chance of two such hands in one deal be counted exactly. */
export function mayAskBoth({ when }: Pick<BetLine, 'when'>): boolean {
  return (
    when.length === 1 && when.every((each) => each.hand === 'pai-gow' && !each.in && !each.joker && !each.sparePair)
  );
}

export function paysPossible({ progressive }: Pick<SideBetTable, 'progressive'>): readonly BetLine['pays'][] {
  return progressive ? ['sum', 'share'] : ['odds', 'sum', 'push'];
}

// The message of each check names its words under `refusal.rule`.
const conditionSchema = v.pipe(
  v.strictObject({
    hand: v.picklist(BET_HANDS),
    in: v.exactOptional(v.picklist(['high', 'low'])),
    ranks: v.exactOptional(rankRangeSchema),
    joker: v.exactOptional(v.picklist(['with', 'without'])),
    sparePair: v.exactOptional(v.literal(true)),
  }),
  v.forward(
    v.check((each) => handsPossible(each).includes(each.hand) && !(each.in && each.sparePair), 'tooFewCards'),
    ['hand'],
  ),
);

const lineFields = {
  when: v.pipe(v.array(conditionSchema), v.minLength(1), v.maxLength(MAX_CONDITIONS)),
  both: v.exactOptional(v.literal(true)),
};
const envy = v.exactOptional(chipSum());

const lineSchema = v.pipe(
  v.variant('pays', [
    v.strictObject({
      ...lineFields,
      pays: v.literal('odds'),
      amount: v.pipe(v.number(), v.minValue(0), v.maxValue(100_000), v.multipleOf(0.25)),
      envy,
    }),
    v.strictObject({ ...lineFields, pays: v.literal('sum'), amount: chipSum(), envy }),
    v.strictObject({
      ...lineFields,
      pays: v.literal('share'),
      amount: v.pipe(v.number(), v.minValue(0.01), v.maxValue(100)),
      envy,
    }),
    v.strictObject({ ...lineFields, pays: v.literal('push'), envy }),
  ]),
  v.check((line) => !line.both || mayAskBoth(line), 'bothPaiGow'),
);

const betSchema: v.GenericSchema<unknown, SideBetTable> = v.pipe(
  v.strictObject({
    name: v.pipe(nameSchema, v.maxLength(LONGEST_NAME)),
    reads: v.picklist(['player', 'dealer']),
    lines: v.pipe(v.array(lineSchema), v.minLength(1), v.maxLength(MAX_LINES)),
    envyFrom: v.exactOptional(chipSum(MOST_STAKE)),
    limits: v.exactOptional(limitsSchema(MOST_STAKE)),
    cap: v.exactOptional(chipSum()),
    progressive: v.exactOptional(
      v.strictObject({ stake: chipSum(MOST_STAKE), meter: integerSchema(10_000, MOST_CENTS) }),
    ),
  }),
  v.forward(
    v.check((bet) => bet.lines.every(({ pays }) => paysPossible(bet).includes(pays)), 'paysOfBet'),
    ['lines'],
  ),
  v.forward(
    v.check(({ limits, progressive }) => !limits || !progressive, 'fixedStake'),
    ['limits'],
  ),
  v.forward(
    v.check(({ envyFrom, lines }) => (envyFrom !== undefined) === lines.some((line) => line.envy), 'envyLines'),
    ['envyFrom'],
  ),
  v.forward(
    v.check(
      ({ envyFrom, reads, limits, progressive }) =>
        !envyFrom || (reads === 'player' && envyFrom <= (progressive?.stake ?? limits?.max ?? Infinity)),
      'envyUnearned',
    ),
    ['envyFrom'],
  ),
);

export const sideBetsSchema: v.GenericSchema<unknown, readonly SideBetTable[]> = v.pipe(
  v.array(betSchema),
  v.minLength(1),
  v.maxLength(MAX_SIDE_BETS),
  v.check((bets) => new Set(bets.map(({ name }) => name.toLowerCase())).size === bets.length, 'sameBetName'),
  v.check((bets) => bets.filter(({ progressive }) => progressive).length < 2, 'oneProgressive'),
);

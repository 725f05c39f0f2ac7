import type { Lesson, Point } from '../../../engine/course';
import type { Facts } from '../../../engine/phrase';
import { stream } from '../../../engine/random';
import { describeBanking, describeProcedure } from '../procedure/describe';
import { commissionOf, type House } from '../procedure/house';
import type { Step } from '../procedure/marks';
import type { Scenario } from '../procedure/scenario';
import { handFor } from '../rules/examples';
import { COMMON_FORTUNE } from '../rules/fortune';
import type { RuleId } from '../rules/house-way';
import { commissionOn } from '../rules/settling';
import * as x from './exercises';
import { FAMILIES } from './rule-families';

type Teaching = (house: House) => Point[];

const says =
  (key: string, facts: (house: House) => Facts = () => ({})): Teaching =>
  (house) => [{ key: `paiGow.teach.${key}`, facts: facts(house) }];
const lines =
  (describe: (house: House) => { step: string; key: string }[], steps: readonly Step[]): Teaching =>
  (house) =>
    describe(house).filter(({ step }) => steps.some((wanted) => wanted === step));
const byHand = (...steps: Step[]): Teaching => lines((house) => describeProcedure(house, 'hand'), steps);
const byMachine = (...steps: Step[]): Teaching => lines((house) => describeProcedure(house, 'machine'), steps);
const banking = (...steps: Step[]): Teaching => lines(describeBanking, steps);
const elsewhere =
  (changes: Partial<House>, ...steps: Step[]): Teaching =>
  (house) =>
    byHand(...steps)({ ...house, ...changes });

/** These rules' own sentences speak of one hand on the table, so a lesson uses the ones from the Rules sheet. */
const SAID_OF_ONE_HAND: readonly RuleId[] = [
  'pair-over-made',
  'two-pair-keep',
  'two-pair-made',
  'two-pair-split',
  'full-house-split',
  'quads-keep',
  'quads-split',
  'quads-with-pair',
];

function rulesOf(rules: readonly RuleId[]): Teaching {
  return ({ way, wheel }) =>
    rules
      .filter((rule) => handFor(rule, way, wheel, stream('lesson', rule)))
      .map((rule) =>
        SAID_OF_ONE_HAND.includes(rule)
          ? {
              key: `paiGow.screens.way.rule.${rule}`,
              facts: { case: way.pairOverMade },
              title: `paiGow.ruleName.${rule}`,
            }
          : { key: `paiGow.rule.${rule}`, title: `paiGow.ruleName.${rule}` },
      );
}

export function workedCommission(house: House): Facts {
  const owed = (win: number): number => commissionOn(win, commissionOf(house));
  return { even: owed(2000), odd: owed(1700), evenNet: 2000 - owed(2000), oddNet: 1700 - owed(1700) };
}

function lesson(
  unit: string,
  id: string,
  teachings: readonly Teaching[],
  coached: readonly x.Make[],
  alone: readonly x.Make[],
): Lesson<House, Scenario> {
  return { id, unit, teaches: (house) => teachings.flatMap((teaching) => teaching(house)), coached, alone };
}

// In the first two, counting the joker as an ace gives the wrong Low.
const JOKER_IN_STRAIGHT = x.oneOf(
  ...['Jk Qd Jc 9s 8h 4d 2c', 'Jk Kd Qc Ts 9h 5d 3c', 'Jk Jd Tc 8s 7h 3d 2s'].map(x.setThese),
);
const JOKER_IN_FLUSH = x.oneOf(
  ...['Jk Kh Qh 7h 2h 9s 4d', 'Jk Qs Js 6s 3s 8d 2c', 'Jk Kd Jd 8d 3d 6c 2s'].map(x.setThese),
);
const JOKER_AS_ACE = x.oneOf(
  ...['Kc Kd Jk 9h 7s 4d 2c', '8c 8d Jk Qh 6s 3d 2c', 'Jc Jh Jk 9d 6s 4h 2c'].map(x.setThese),
);

export const LESSONS: readonly Lesson<House, Scenario>[] = [
  lesson(
    'cards',
    'cards',
    [says('deck'), says('twoHands'), says('joker')],
    [x.setRule('no-pair', false), JOKER_AS_ACE, JOKER_IN_STRAIGHT, JOKER_IN_FLUSH],
    [x.setRule('pair', true)],
  ),
  lesson(
    'cards',
    'ranking',
    [
      says('ranking'),
      says('wheel', ({ wheel }) => ({ case: wheel })),
      says('compare'),
      says('commission', workedCommission),
    ],
    [x.loser, x.push, x.winner],
    [x.push, x.loser],
  ),

  lesson('deal', 'shuffle', [byHand('bets', 'shuffle')], [x.shuffle, x.limits], [x.shuffle]),
  lesson('deal', 'stacks', [byHand('deal', 'stub')], [x.stacks, x.wrongStub], [x.stacks, x.wrongStub]),
  lesson('deal', 'head-tail', [byHand('head-tail')], [x.headTail], [x.headTail]),
  lesson(
    'deal',
    'count',
    [byHand('deliver'), says('count')],
    [x.count, x.count, x.delivery],
    [x.count, x.count, x.delivery],
  ),
  lesson(
    'deal',
    'dice',
    [byHand('shake', 'read')],
    [x.goodThrow, x.badThrow, x.stackedDice],
    [x.goodDice, x.cockedDice, x.goodThrow],
  ),
  lesson(
    'deal',
    'whole-deal',
    [byHand('cup', 'dead-hands'), says('wholeDeal')],
    [x.clearing, x.wholeDeal],
    [x.wholeDeal],
  ),
  lesson('deal', 'machine', [byMachine('load', 'read', 'deliver', 'stub')], [x.machineDeal], [x.machineDeal]),

  ...FAMILIES.map(([family, rules]) =>
    lesson(
      'house-way',
      family,
      [rulesOf(rules)],
      rules.map((rule) => x.setRule(rule, false)),
      rules.toReversed().map((rule) => x.setRule(rule)),
    ),
  ),

  lesson('settling', 'copies', [says('copy'), says('foul')], [x.copy, x.foul, x.fourThree], [x.foul, x.push, x.copy]),
  lesson(
    'settling',
    'commission',
    [byHand('settle'), says('commission', workedCommission)],
    [x.winner, x.oddCommission],
    [x.commission, x.oddCommission, x.winner],
  ),
  lesson('settling', 'whole-table', [byHand('set', 'settle', 'gather')], [x.wholeTable], [x.wholeTable]),

  lesson(
    'banking',
    'who-banks',
    [says('whyBank'), banking('bank')],
    [x.goodRequest, x.badRequest],
    [x.badRequest, x.goodRequest],
  ),
  lesson(
    'banking',
    'banker-deal',
    [banking('shuffle', 'head-tail', 'shake')],
    [x.namedHead, x.bankersCup, x.bankersCount, x.lidReach],
    [x.bankersNoDice, x.bankersCount, x.bankersCount],
  ),
  lesson(
    'banking',
    'banker-settling',
    [banking('set', 'bank-hand', 'settle', 'bank-net'), says('bankerSlips')],
    [x.bankerEarly, x.bankersHand, x.pooling, x.bankersNet, x.bankerFoul],
    [x.bankedTable],
  ),

  lesson(
    'unusual',
    'player-incidents',
    [says('lateBet'), says('fold'), says('help')],
    [x.lateBet, x.fold, x.help],
    [x.lateBet, x.fold],
  ),
  lesson(
    'unusual',
    'table-incidents',
    [says('floor')],
    [x.dieOut, x.dieTouched, x.exposedCard, x.machineCount, x.jam],
    [x.dieTouched, x.machineCount],
  ),
  lesson(
    'unusual',
    'fortune',
    [
      says('fortune'),
      (house) => elsewhere({ fortune: house.fortune ?? COMMON_FORTUNE }, 'side-bets')(house),
      says('envy'),
    ],
    [x.envyButtons, x.fortuneWins, x.fortuneLoses, x.envy],
    [x.fortuneWins, x.fortuneWins, x.envy],
  ),
  lesson(
    'unusual',
    'other-games',
    [elsewhere({ dragonHand: true }, 'dragon'), says('faceUp'), says('queenHigh')],
    [x.dragonHand, x.faceUp, x.queenHigh],
    [x.dragonHand, x.commissionFree, x.commissionFree],
  ),
];

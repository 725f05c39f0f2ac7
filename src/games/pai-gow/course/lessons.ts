import type { Lesson } from '../../../engine/course';
import type { House } from '../procedure/house';
import type { Scenario } from '../procedure/scenario';
import * as x from './exercises';
import { FAMILIES } from './rule-families';
import * as teach from './teaching-points';
import { banking, byHand, byMachine, says, terms, wayRules, type Teaching } from './teaching-points';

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
    [says('deck'), says('twoHands'), wayRules('no-pair', 'pair'), teach.joker, teach.jokerFills],
    [x.setRule('no-pair', false), JOKER_AS_ACE, JOKER_IN_STRAIGHT, JOKER_IN_FLUSH],
    [x.setRule('pair', true)],
  ),
  lesson(
    'cards',
    'ranking',
    [says('ranking'), says('sameKind'), teach.wheel, says('compare'), says('rack'), teach.wins, teach.commission],
    [x.loser, x.push, x.plainWinner],
    [x.push, x.loser],
  ),

  lesson('deal', 'shuffle', [byHand('bets', 'shuffle'), teach.shuffleMoves], [x.shuffle, x.limits], [x.shuffle]),
  lesson(
    'deal',
    'stacks',
    [says('boxes'), byHand('deal', 'stub'), terms('floor')],
    [x.stacks, x.wrongStub],
    [x.stacks, x.wrongStub],
  ),
  lesson('deal', 'head-tail', [byHand('head-tail'), terms('head', 'tail')], [x.headTail], [x.headTail]),
  lesson(
    'deal',
    'count',
    [teach.count, byHand('deliver'), says('countOn')],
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
      [wayRules(...rules)],
      rules.map((rule) => x.setRule(rule, false)),
      rules.toReversed().map((rule) => x.setRule(rule)),
    ),
  ),

  lesson('settling', 'copies', [says('copy'), says('foul')], [x.copy, x.foul, x.fourThree], [x.foul, x.push, x.copy]),
  lesson(
    'settling',
    'commission',
    [teach.wins, teach.commission],
    [x.winner, x.oddCommission],
    [x.commission, x.oddCommission, x.winner],
  ),
  lesson('settling', 'whole-table', [byHand('set', 'settle', 'gather')], [x.wholeTable], [x.wholeTable]),

  lesson(
    'banking',
    'who-banks',
    [says('whyBank'), banking('bank')],
    [x.goodRequest, x.badRequest, x.coBankRequest],
    [x.badRequest, x.goodRequest],
  ),
  lesson(
    'banking',
    'banker-deal',
    [banking('shuffle', 'head-tail', 'shake'), says('bankerAgain')],
    [x.bankersCut, x.namedHead, x.bankersCup, x.bankersCount, x.lidReach],
    [x.bankersNoDice, x.bankersCount, x.bankersCount],
  ),
  lesson(
    'banking',
    'banker-settling',
    [banking('set', 'bank-hand', 'settle'), teach.winnersOwe, banking('bank-net'), says('bankerSlips')],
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
    [says('floor'), says('noFloor')],
    [x.dieOut, x.dieTouched, x.exposedCard, x.machineCount, x.jam],
    [x.dieTouched, x.machineCount],
  ),
  lesson(
    'unusual',
    'fortune',
    [says('fortune'), says('fortuneOrder'), teach.fortuneSteps, says('envy')],
    [x.envyButtons, x.fortuneWins, x.fortuneLoses, x.envy],
    [x.fortuneWins, x.fortuneWins, x.envy],
  ),
  lesson(
    'unusual',
    'other-games',
    [teach.dragonHand, says('faceUp'), says('queenHigh')],
    [x.dragonHand, x.faceUp, x.queenHigh],
    [x.dragonHand, x.commissionFree, x.commissionFree],
  ),
];

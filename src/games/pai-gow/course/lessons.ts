import { lessonOf, type Lesson } from '../../../engine/course';
import { addDice } from '../../../engine/idea';
import type { House } from '../procedure/house';
import { closesBeforeStacks, hasStacks } from '../procedure/method';
import { shuffleOf } from '../procedure/phases/shuffle';
import type { Scenario } from '../procedure/scenario';
import type { RuleId } from '../rules/house-way';
import { settleThese } from './card-tasks';
import { CHIP_LESSONS } from './chip-lessons';
import * as dealing from './dealing-ideas';
import * as x from './exercises';
import { figure } from './figures';
import { FIRST_LESSONS } from './first-lessons';
import {
  asks,
  bankLines,
  exceptions,
  handLines,
  idea,
  machineLines,
  preferences,
  taught,
  wayRule,
  type PaiGowIdeas,
} from './ideas';
import {
  countingBack,
  countingOn,
  keepTwoPairs,
  madeOverTwoPairs,
  rounding,
  splitTwoPairs,
  tenthAndHalf,
} from './method-ideas';
import { countToSeat, payOn } from './number-tasks';
import { FAMILIES } from './rule-families';
import { SIDE_BET_LESSONS } from './side-bet-lessons';
import * as teach from './teaching-points';
import { says, terms } from './teaching-points';

const lesson = lessonOf<House, Scenario>;

/** Each move of the house's own shuffle, shown with two hands. */
const shuffleMoves: PaiGowIdeas = {
  ideas: (house) =>
    [...new Set(shuffleOf(house, 'hand'))].flatMap((move) =>
      move === 'offer-cut'
        ? []
        : {
            title: `paiGow.glossary.${move}.term`,
            says: [...terms(move)(house), ...says('copyTheHands')(house)],
            figure: figure({ kind: 'move', move }),
            defines: [move],
          },
    ),
};

const DEALING = [
  lesson(
    'deal',
    'shuffle',
    [
      shuffleMoves,
      taught('step.shuffle', [handLines('shuffle'), says('sameShuffle')]),
      dealing.shoe,
      x.shuffle,
      taught('skill.limits', [handLines('bets')], () => ({ prepares: ['mainBet', 'limits'] })),
      dealing.betsStand,
      dealing.offerBank,
      x.limits,
    ],
    [x.shuffle],
  ),
  lesson(
    'deal',
    'stacks',
    [
      dealing.closeBets,
      taught('step.deal', [handLines('deal')], () => ({ tasks: [asks('stub')] })),
      dealing.withStacks(
        taught('step.stub', [handLines('stub')], () => ({ figure: figure({ kind: 'move', move: 'spread' }) })),
        taught('idea.boxes', [says('boxes')], () => ({ defines: ['box'] })),
      ),
      x.stacks,
      dealing.withStacks(
        idea(
          'wrongStub',
          () => ({ prepares: ['void'] }),
          ({ stubSearch }) => ({ case: stubSearch ? 'search' : 'call' }),
        ),
        dealing.stubSearch,
      ),
      x.wrongStubOfStacks,
    ],
    [x.stacks, x.wrongStubOfStacks],
  ),
  lesson('deal', 'head-tail', [taught('step.head-tail', [handLines('headTail')]), x.headTail], [x.headTail]),
  lesson(
    'deal',
    'count',
    [
      dealing.withDice(
        idea(
          'dice',
          () => ({ tasks: [addDice], prepares: ['cup'] }),
          (house) => ({ case: hasStacks(house) ? 'stack' : 'card' }),
        ),
      ),
      dealing.generatedNumber,
      taught('book.title.count', [teach.count], (house) => ({
        tasks: [countToSeat([3, 4, 5, 6, 7], house)],
        defines: ['count'],
      })),
      x.count,
      dealing.withDice(countingOn, countingBack),
      x.count,
      idea('deliver', undefined, (house) => ({ delivery: house.delivery, ...(!hasStacks(house) && { case: 'card' }) })),
      x.delivery,
    ],
    [x.count, x.count, x.delivery],
  ),
  lesson(
    'deal',
    'dice',
    [
      taught('step.shake', [handLines('shake')], (house) => ({
        tasks: [asks(closesBeforeStacks(house) ? 'closeFirst' : 'noMoreBets')],
        prepares: ['call'],
      })),
      taught('step.read', [handLines('read')]),
      x.goodThrow,
      dealing.withDice(idea('noDice')),
      x.badThrow,
      x.stackedDice,
    ],
    [x.goodDice, x.cockedDice, x.goodThrow],
  ),
  lesson('deal', 'generator', [dealing.generator, x.generator], [x.generator]),
  lesson(
    'deal',
    'card-by-card',
    [dealing.cardByCard, dealing.stubAfterCards, x.cardByCard, x.wrongStubOfCards],
    [x.cardByCard, x.wrongStubOfCards],
  ),
  lesson(
    'deal',
    'whole-deal',
    [
      taught('skill.clearing', [handLines('cup', 'deadHands')], () => ({ prepares: ['dead'] })),
      x.clearing,
      taught('lesson.whole-deal.title', [teach.wholeDeal]),
      x.wholeDeal,
    ],
    [x.wholeDeal],
  ),
  lesson(
    'deal',
    'machine',
    [
      dealing.shuffler,
      dealing.twoDecks,
      taught('step.load', [machineLines('load', 'number')], () => ({ tasks: [asks('machine', 1)] })),
      taught('step.deliver', [machineLines('packets')], (house) => ({ tasks: [countToSeat([2, 3, 5, 6], house)] })),
      taught('step.stub', [machineLines('machineStub')]),
      x.machineDeal,
    ],
    [x.machineDeal],
  ),
];

const BY_METHOD: Partial<Record<RuleId, PaiGowIdeas>> = {
  'two-pair-split': splitTwoPairs,
  'two-pair-keep': keepTwoPairs,
  'two-pair-made': madeOverTwoPairs,
};

const HOUSE_WAY = FAMILIES.map(([family, rules]) =>
  lesson(
    'house-way',
    family,
    rules.flatMap((rule, at) => [
      BY_METHOD[rule] ?? wayRule(rule),
      ...(at === 0 ? [exceptions] : []),
      ...(rule === 'no-pair-made' ? [preferences] : []),
      x.setRule(rule, false),
    ]),
    rules.toReversed().map((rule) => x.setRule(rule)),
  ),
);

const SETTLING = [
  lesson(
    'settling',
    'copies',
    [
      taught('book.title.copy', [says('copy')], (house) => ({
        tasks: [settleThese('7s 7d 9c 5h 3s Ah Js', 'Th Tc 8d 4s 2h Ad Jc', house)],
      })),
      x.copy,
      taught('book.title.foul', [says('foul')], (house) => ({
        tasks: [settleThese('9s 9d 7c 5h 3s Kh Ks', '6h 6c 8d 4s 2h Qd Jc', house)],
      })),
      x.foul,
      x.fourThree,
    ],
    [x.foul, x.push, x.copy],
  ),
  lesson(
    'settling',
    'commission',
    [
      taught('idea.winner', [handLines('wins'), teach.commission], (house) => ({
        tasks: [payOn([3000, 6000, 8000], house)],
      })),
      tenthAndHalf,
      x.winner,
      rounding,
      x.oddCommission,
    ],
    [x.commission, x.oddCommission, x.winner],
  ),
  lesson(
    'settling',
    'whole-table',
    [
      taught('step.set', [handLines('set')], ({ variant }) => ({
        tasks: [asks(variant === 'face-up' ? 'setFirst' : 'setLast', 1)],
      })),
      taught('step.settle', [handLines('settle', 'gather')]),
      x.wholeTable,
    ],
    [x.wholeTable],
  ),
];

const BANKING = [
  lesson(
    'banking',
    'who-banks',
    [
      taught('idea.playerBanks', [says('whyBank')], () => ({ tasks: [asks('whoIsTheRival')] })),
      taught('idea.houseBet', [bankLines('houseBet')], () => ({ tasks: [asks('houseBet')] })),
      taught('skill.bank-request', [bankLines('whoMayBank')]),
      x.goodRequest,
      x.badRequest,
      taught('glossary.coBank.term', [bankLines('coBank')], () => ({ defines: ['coBank'] })),
      x.coBankRequest,
    ],
    [x.badRequest, x.goodRequest],
  ),
  lesson(
    'banking',
    'banker-deal',
    [
      taught('glossary.cut.term', [bankLines('bankerCut')]),
      x.bankersCut,
      taught('step.head-tail', [bankLines('namedHead')]),
      x.namedHead,
      taught('skill.bank-cup', [bankLines('bankerShakes')]),
      x.bankersCup,
      taught('book.title.count', [bankLines('bankerCounts')]),
      x.bankersCount,
      taught('book.title.bankerAgain', [teach.bankerAgain]),
      x.lidReach,
    ],
    [x.bankersNoDice, x.bankersCount, x.bankersCount],
  ),
  lesson(
    'banking',
    'banker-settling',
    [
      taught('step.set', [bankLines('bankerSets')]),
      x.bankerEarly,
      taught('step.bank-hand', [bankLines('bankerFirst')], () => ({ prepares: ['pool'] })),
      x.bankersHand,
      taught('skill.pooling', [bankLines('pooling'), teach.winnersOwe]),
      x.pooling,
      taught('step.bank-net', [bankLines('bankNet')]),
      x.bankersNet,
      taught('book.title.bankerSlips', [says('bankerSlips')]),
      x.bankerFoul,
    ],
    [x.bankedTable],
  ),
];

/** An idea that is one article of the rule book. */
const article = (name: string, more?: Parameters<typeof taught>[2]): PaiGowIdeas =>
  taught(`book.title.${name}`, [says(name)], more);

const UNUSUAL = [
  lesson(
    'unusual',
    'player-incidents',
    [taught('book.title.lateBet', [teach.lateBet]), x.lateBet, article('fold'), x.fold, article('help'), x.help],
    [x.lateBet, x.fold],
  ),
  lesson(
    'unusual',
    'table-incidents',
    [
      dealing.withDice(article('noFloor', () => ({ tasks: [asks('noFloor')] }))),
      taught('book.title.floor', [teach.floor]),
      x.dieOut,
      x.dieTouched,
      x.exposedCard,
      x.machineCount,
      x.jam,
    ],
    [x.dieTouched, x.machineCount],
  ),
  lesson(
    'unusual',
    'fortune',
    [
      article('fortune', () => ({ tasks: [asks('fortune', 1)], prepares: ['sideBet'] })),
      taught('book.title.envy', [teach.fortuneSteps]),
      x.envyButtons,
      article('fortuneOrder', () => ({ figure: figure({ kind: 'pay-table' }) })),
      x.fortuneWins,
      x.fortuneLoses,
      article('envy'),
      x.envy,
    ],
    [x.fortuneWins, x.fortuneWins, x.envy],
  ),
  lesson(
    'unusual',
    'other-games',
    [
      taught('step.dragon', [teach.dragonHand], () => ({ prepares: ['dragonHand'] })),
      x.dragonHand,
      article('faceUp', () => ({ defines: ['paiGow'] })),
      x.faceUp,
      article('queenHigh'),
      x.queenHigh,
    ],
    [x.dragonHand, x.commissionFree, x.commissionFree],
  ),
];

const AUDITION_DAY = lesson(
  'audition',
  'audition-day',
  ['theDay', 'before', 'voice', 'openHands', 'mistake'].map((name) =>
    idea(name, () => ({ tasks: [asks(name)], defines: name === 'openHands' ? ['clearHands'] : ['audition'] })),
  ),
);

export const LESSONS: readonly Lesson<House, Scenario>[] = [
  ...FIRST_LESSONS,
  ...DEALING,
  ...HOUSE_WAY,
  ...SETTLING,
  ...BANKING,
  ...UNUSUAL,
  ...SIDE_BET_LESSONS,
  ...CHIP_LESSONS,
  { ...AUDITION_DAY, optional: true },
];

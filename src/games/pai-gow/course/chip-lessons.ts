import { CHIP_IDEAS, chipsFigure, sumOptions } from '../../../engine/chip-ideas';
import { HIGH_CHIP, mixedStack, outOfOrder, takeWithChange } from '../../../engine/chip-stacks';
import { chipSetOf, stackFor, stackValue } from '../../../engine/chips';
import { lessonOf, withRealChips, type Lesson } from '../../../engine/course';
import type { MakeTask } from '../../../engine/idea';
import type { Facts, Phrase } from '../../../engine/phrase';
import { pick, shuffled, stream } from '../../../engine/random';
import { stackToRead, workingOf } from '../../../engine/stack-reading';
import type { CommissionWay } from '../procedure/chip-settings';
import { commissionOf, takesCommission, type House } from '../procedure/house';
import type { Scenario } from '../procedure/scenario';
import { commissionOn } from '../rules/commission';
import * as x from './exercises';
import { idea, type PaiGowIdeas } from './ideas';

const lesson = lessonOf<House, Scenario>;

const BETS = [1500, 2500, 3000, 3500, 4500, 6000, 7500];

function words(key: string, facts: Facts = {}): Phrase {
  return { key: `paiGow.chipTask.${key}`, facts };
}

function onlyIf(holds: (house: House) => boolean, shown: PaiGowIdeas): PaiGowIdeas {
  return { ideas: (house) => (holds(house) ? shown.ideas(house) : []) };
}

function allows(way: CommissionWay): (house: House) => boolean {
  return (house) => takesCommission(house) && (house.commissionWays ?? ['deducted', 'collected']).includes(way);
}

/** A house whose only chips are a coin and $1 has no mixed bets, so its question is about those two. */
function tapInOrder(house: House): MakeTask {
  return (random) => {
    const bet = stackToRead(random, chipSetOf(house), 2);
    const chips = new Set(bet).size > 1 ? bet : [...bet, 25];
    const options = [chips, chips.toReversed(), outOfOrder(chips)].map((each) => ({
      figure: chipsFigure({ chips: each }),
      right: each === chips,
    }));
    return { ask: words('order.ask'), options: shuffled(random, options), why: [words('order.why')], varies: true };
  };
}

/** The wrong answers forget the commission, or take it twice. */
function tapNetPay(house: House): MakeTask {
  const set = chipSetOf(house);
  return (random) => {
    const bet = pick(random, BETS);
    const commission = commissionOn(bet, commissionOf(house));
    const net = bet - commission;
    const sums = [...new Set([net, bet, net - Math.max(commission, 100)])].filter((sum) => sum > 0 || sum === net);
    return {
      ask: words('net.ask'),
      figure: chipsFigure({ chips: mixedStack(random, bet, set), label: { key: 'chipLesson.bet' } }),
      options: shuffled(random, sums).map((sum) => ({
        figure: chipsFigure({ chips: stackFor(sum, set) }),
        right: sum === net,
      })),
      why: [words('net.why', { bet, commission, net, working: workingOf(stackFor(net, set)) })],
      varies: true,
    };
  };
}

function tapChange(house: House): MakeTask {
  const set = chipSetOf(house);
  return (random) => {
    const bet = pick(random, BETS);
    const commission = commissionOn(bet, commissionOf(house));
    const pay = stackFor(bet, set);
    const { chips, change } = takeWithChange(pay, commission, set);
    const [taken, back] = [stackValue(chips), stackValue(change)];
    return {
      ask: words('change.ask', { bet }),
      figure: chipsFigure({ chips: pay, label: { key: 'chipLesson.pay' } }, { chips, label: words('change.taken') }),
      options: sumOptions(back, [commission, back + 100, back - 25]),
      why: [words('change.why', { commission, taken, back })],
      varies: true,
    };
  };
}

const hasHighChips = (house: House): boolean => chipSetOf(house).some(({ value }) => value >= HIGH_CHIP);

/** How to take chips from the rack, at a table with no commission. */
const firstPay: PaiGowIdeas = {
  ideas: (house) =>
    CHIP_IDEAS.fromRack.ideas(house).map((each) => ({ ...each, says: [...each.says, words('noCommission')] })),
};

export const CHIP_LESSONS: readonly Lesson<House, Scenario>[] = [
  lesson(
    'chips',
    'read-chips',
    [
      CHIP_IDEAS.colours,
      CHIP_IDEAS.oneColour,
      x.readColours(1),
      CHIP_IDEAS.mixed,
      x.readColours(2),
      x.readColours(3),
      CHIP_IDEAS.glance,
    ],
    [x.readColours(1), x.readColours(2), x.readColours(2)],
  ),
  lesson(
    'chips',
    'handle-chips',
    [
      idea('restack', (house) => ({ tasks: [tapInOrder(house)], defines: ['restack'] })),
      x.restack,
      onlyIf((house) => x.highChip(house, stream('usable')) !== null, idea('inAction')),
      x.highChip,
      CHIP_IDEAS.prove,
      CHIP_IDEAS.sizeIn,
      firstPay,
      x.sizeIn,
      idea('sameColours', undefined, (house) => ({ case: hasHighChips(house) ? 'high' : 'low' })),
      x.sizeIn,
    ],
    [x.restack, x.sizeIn, x.sizeIn],
  ),
  lesson(
    'chips',
    'chip-commission',
    [
      onlyIf(
        allows('deducted'),
        idea('deducted', (house) => ({ tasks: [tapNetPay(house)] })),
      ),
      onlyIf(
        allows('collected'),
        idea('collected', (house) => ({ tasks: [tapChange(house)] })),
      ),
      onlyIf(allows('prepaid'), idea('prepaid')),
      withRealChips(x.commission),
      withRealChips(x.oddCommission),
    ],
    [x.chipCommission, x.chipCommission, x.chipCommission],
  ),
  {
    ...lesson(
      'chips',
      'real-table',
      [
        idea('casinoCards'),
        withRealChips(x.anyHand),
        idea('atTheSeat'),
        withRealChips(x.push),
        withRealChips(x.wholeTable),
      ],
      [withRealChips(x.anyHand), withRealChips(x.wholeTable)],
    ),
    weans: true,
  },
];

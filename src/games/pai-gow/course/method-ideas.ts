import type { TeachingPoint } from '../../../engine/course';
import { optionsOf, type MakeTask } from '../../../engine/idea';
import { pick } from '../../../engine/random';
import type { House } from '../procedure/house';
import { ACE, cardOf, RANKS, rankIndex } from '../rules/cards';
import { classOf, pairClassesOf, type PairClasses } from '../rules/pair-classes';
import { quiz } from './card-tasks';
import { cardRows } from './figures';
import { setExample, taught, wayRule, type PaiGowIdeas } from './ideas';
import { commissionMethod, countMethod, twoPairMethod } from './methods';
import { countToSeat, payOn } from './number-tasks';
import type { Teaching } from './teaching-points';

/** These of a method's points. */
function part(method: Teaching, ...names: string[]): Teaching {
  return (house) => method(house).filter(({ key }) => names.some((name) => key.endsWith(`.${name}`)));
}

export const countingOn = taught('idea.landmarks', [part(countMethod, 'landmarks', 'countOn')], (house) => ({
  tasks: [countToSeat([9, 11, 12, 16, 17], house)],
}));
export const countingBack = taught('idea.stepBack', [part(countMethod, 'countBack')], (house) => ({
  tasks: [countToSeat([6, 7, 13], house)],
}));

export const tenthAndHalf = taught('idea.tenthAndHalf', [part(commissionMethod, 'tenth', 'half')], (house) => ({
  tasks: [payOn([6000, 8000, 12_000], house)],
}));
export const rounding = taught('idea.rounding', [part(commissionMethod, 'round', 'pay')], (house) => ({
  tasks: [payOn([1200, 2800, 6300], house)],
}));

function classifyPair(classes: PairClasses): MakeTask {
  return (random) => {
    const rank = pick(random, RANKS.slice(0, RANKS.indexOf(ACE)));
    const name = classOf(rank, classes);
    return {
      ask: quiz('pairClass.ask'),
      figure: cardRows({ cards: [cardOf(rank, 3), cardOf(rank, 2)] }),
      options: optionsOf('paiGow.quiz.pairClass', ['low', 'middle', 'high'], name),
      why: [quiz('pairClass.why', { rank: rankIndex(rank), name })],
      varies: true,
    };
  };
}

const SPLITTING: TeachingPoint = { key: 'paiGow.idea.splitting' };

/** Two pairs by their classes. Where no classes fit the house's grid, the grid itself is taught. */
export const splitTwoPairs: PaiGowIdeas = {
  ideas(house: House) {
    const classes = pairClassesOf(house.way);
    if (!classes) return wayRule('two-pair-split').ideas(house);
    return [
      { title: 'paiGow.idea.classes', says: part(twoPairMethod, 'classes')(house), tasks: [classifyPair(classes)] },
      ...part(
        twoPairMethod,
        'mixes',
        'odd',
      )(house).map((point) => ({
        title: 'paiGow.idea.splitOrKeep',
        says: [point, SPLITTING],
        tasks: setExample(point),
      })),
    ];
  },
};

export const madeOverTwoPairs: PaiGowIdeas = {
  ideas: (house) =>
    wayRule('two-pair-made')
      .ideas(house)
      .map((idea) => {
        const says = part(twoPairMethod, 'made')(house);
        return says.length > 0 ? { title: idea.title, says, tasks: idea.tasks } : idea;
      }),
};

export const keepTwoPairs: PaiGowIdeas = {
  ideas: (house) => (pairClassesOf(house.way) ? [] : wayRule('two-pair-keep').ideas(house)),
};

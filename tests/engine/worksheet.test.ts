import { describe, expect, it } from 'vitest';
import { BET_TOPICS } from '../../src/games/pai-gow/procedure/side-bet-settings';
import { say } from '../../src/i18n';
import { stream } from '../../src/engine/random';
import { dealWorksheet } from '../../src/engine/worksheet';
import { questionAt as boBingQuestion } from '../../src/games/bo-bing/course/worksheet';
import { definition as boBing } from '../../src/games/bo-bing/definition';
import type { Shown as PaiGowShown } from '../../src/games/pai-gow/course/worksheet';
import { definition as paiGow } from '../../src/games/pai-gow/definition';
import { DEFAULT_HOUSE, HOUSES, type House } from '../../src/games/pai-gow/procedure/house';
import { WAYS } from '../../src/games/pai-gow/rules/built-in-house-ways';
import { formatCard } from '../../src/games/pai-gow/rules/cards';
import { SHIFT_STEPS } from '../../src/games/pai-gow/shift/procedure/topics';
import { classroomUi as paiGowClassroom } from '../../src/games/pai-gow/ui/classroom';
import { questionAt as sicBoQuestion } from '../../src/games/sic-bo/course/worksheet';
import { definition as sicBo } from '../../src/games/sic-bo/definition';
import { houseSplit, order, splits, valueOf } from '../games/pai-gow/rules/oracle';

import.meta.glob('/src/{games,play,felt}/**/words/en/*.ts', { eager: true });

// Each expected answer is worked out here from what the sheet shows, with none of the games' own rules.

/** Each game's picture, whichever this is. */
type Shown = Required<PaiGowShown> & number[] & { faces: number[]; player: number }[];

const GAMES = {
  paiGow: [paiGow, paiGowClassroom.questionAt],
  sicBo: [sicBo, sicBoQuestion],
  boBing: [boBing, boBingQuestion],
};

function sheet(name: string, house: object, drill: string, count = 40, seed = 'monday') {
  const [{ game, course }, questionAt] = GAMES[name];
  const exercises = course.drills
    .find(({ id }) => id === drill)
    .skills.map((skill) => course.skills.find(({ id }) => id === skill).exercise)
    .filter((make) => make(house, stream('usable')));
  if (exercises.length === 0) return [];
  return dealWorksheet(game, { drill, exercises, house, count, seed }, questionAt).map((question) => ({
    ...(question as { shown: Shown; solved: Shown }),
    ask: say(question.ask),
    answer: question.answer.map(say),
    why: question.reasons.map(say).join(' '),
  }));
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const cents = (text: string) =>
  [...text.matchAll(/\$([\d,]+(\.\d\d)?)/g)].map(([, dollars]) =>
    Math.round(Number(dollars.replaceAll(',', '')) * 100),
  );
const named = (cards: number[]) => cards.map(formatCard);
const times = (faces: number[], face: number) => faces.filter((each) => each === face).length;

/** By the usual pay table, in which three of a kind pays more than a straight. */
function fortuneOdds(cards: string[]): number {
  const plain = cards.filter((card) => card !== 'Jk');
  const runs = Array.from({ length: 8 }, (_, i) => 'A23456789TJQKA'.slice(i, i + 7));
  if (runs.some((run) => plain.every(([rank, suit]) => run.includes(rank) && suit === plain[0][1])))
    return plain.length === 7 ? 8000 : 1000;
  const oddsOf = (low: string[]) => {
    const [category, top] = valueOf(
      cards.filter((card) => !low.includes(card)),
      'second',
    );
    if (category !== 8 || top !== 14) return [0, 0, 0, 3, 2, 4, 5, 25, 50, 400][category];
    return /^K(.)Q\1$/.test(low.toSorted().join('')) ? 2000 : 150;
  };
  return Math.max(...cards.flatMap((a, i) => cards.slice(i + 1).map((b) => oddsOf([a, b]))));
}

const ODD: House = {
  ...DEFAULT_HOUSE,
  count: 'clockwise',
  wheel: 'lowest',
  banking: 'co-bank',
  dragonHand: true,
  settling: 'losers-first',
  commission: { percent: 4, step: 100, rounding: 'down' },
};

describe('every drill of every built-in house', () => {
  const all = Object.entries(GAMES).flatMap(([name, [{ houses, course }]]) =>
    Object.keys(houses.builtIn).flatMap((house) =>
      course.drills
        .filter(({ id }) => !BET_TOPICS.includes(id))
        .map(({ id }) => [name, house, id, houses.builtIn[house]]),
    ),
  );

  it.each(all)('%s, %s, %s: has whole sentences, and follows from the seed', (name, _, drill, house) => {
    const questions = sheet(name, house, drill, 4);
    expect(questions).toHaveLength(4);
    for (const { ask, answer, why } of questions) {
      expect(why).not.toBe('');
      expect([ask, ...answer, why].join()).not.toMatch(/\{\{|undefined|NaN|[a-z]\.[a-z]/);
    }
    expect(sheet(name, house, drill, 3)).toEqual(questions.slice(0, 3));
    expect(sheet(name, house, drill, 4, 'tuesday')).not.toEqual(questions);
  });
});

describe.each([
  ['the default house', DEFAULT_HOUSE],
  ['an unusual house', ODD],
])('Pai Gow’s key in %s', (_, house) => {
  const { percent, step, rounding } = house.commission;
  const commissionOn = (win: number) =>
    (rounding === 'up' ? Math.ceil : Math.floor)((win * percent) / 100 / step) * step;

  it('counts round the table from the banker', () => {
    // Seen from above, with the dealer at the bottom and seat A on the left.
    const ring = house.count === 'clockwise' ? '-ABCDEF' : '-FEDCBA';
    const questions = sheet('paiGow', house, 'count');
    for (const { ask, shown, answer } of questions) {
      const number = shown.dice ? sum(shown.dice.faces) : Number(/\d+/.exec(ask)![0]);
      const seat = ring[(ring.indexOf('-FEDCBA'[shown.table.banker]) + number - 1) % 7];
      expect(answer).toEqual([seat === '-' ? 'Dealer' : `Seat ${seat}`]);
    }
    expect(new Set(questions.map(({ shown }) => `${!shown.dice} ${shown.table.banker > 0}`)).size).toBe(3);
  });

  it('calls the total of flat dice only', () => {
    const questions = sheet('paiGow', house, 'dice');
    for (const { shown, answer } of questions)
      expect(answer).toEqual([shown.dice.lie === 'flat' ? `Total: ${sum(shown.dice.faces)}` : 'No dice']);
    expect(new Set(questions.map(({ shown }) => shown.dice.lie)).size).toBe(3);
  });

  it('takes, pushes and pays', () => {
    const questions = sheet('paiGow', house, 'results');
    for (const { shown, answer } of questions) {
      const value = (whose: string, part: string) =>
        valueOf(named(shown.settings.find((each) => each.whose === whose)[part]), house.wheel);
      const foul = shown.settings[0].low.length !== 2 || order(value('player', 'low'), value('player', 'high')) > 0;
      const won = foul ? [] : ['high', 'low'].filter((part) => order(value('player', part), value('dealer', part)) > 0);
      expect(answer).toEqual([['Take', 'Push', 'Pay'][won.length]]);
    }
    expect(new Set(questions.flatMap(({ answer }) => answer)).size).toBe(3);
  });

  it('takes commission from a winner, and from a banker’s net', () => {
    for (const { ask, answer } of sheet('paiGow', house, 'commission', 15)) {
      const [bet] = cents(ask);
      expect(cents(answer[0])).toEqual([commissionOn(bet), bet - commissionOn(bet)]);
    }
    for (const { ask, answer } of sheet('paiGow', house, 'bank-net', 15)) {
      const [pool, paidIn = 0] = cents(ask);
      expect(cents(answer[0])).toEqual([commissionOn(pool - paidIn)]);
    }
  });

  it('pays Fortune on the best five of seven cards', () => {
    const questions = sheet('paiGow', house, 'fortune');
    for (const { ask, shown, answer } of questions) {
      const odds = fortuneOdds(named(shown.cards));
      expect(odds > 0 ? cents(answer[0]) : answer).toEqual(odds > 0 ? [cents(ask)[0] * odds] : ['Take']);
    }
    expect(questions.some(({ answer }) => answer[0] === 'Take')).toBe(true);
  });
});

it.each(Object.keys(WAYS))('Pai Gow’s key sets hands the %s way, and the sheet shows them in order of rank', (way) => {
  for (const { shown, solved } of sheet('paiGow', { ...HOUSES.default, way: WAYS[way] }, 'house-way')) {
    const cards = named(shown.cards);
    const [{ high, low }] = solved.settings;
    expect(named([...high, ...low]).sort()).toEqual(cards.toSorted());
    expect(houseSplit(cards, splits(cards, 'second'), way)).toMatchObject({
      high: valueOf(named(high), 'second'),
      low: valueOf(named(low), 'second'),
    });
    const ranks = cards.filter((card) => card !== 'Jk').map((card) => 'AKQJT98765432'.indexOf(card[0]));
    expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
  }
});

it.each(['face-up', 'queen-high'])('Pai Gow’s drills can be dealt in %s, which has no commission', (variant) => {
  const counts = paiGow.course.drills.map(({ id }) => sheet('paiGow', { ...DEFAULT_HOUSE, variant }, id, 5).length);
  expect(counts).toEqual([5, 5, 5, 5, 0, 0, 5, ...BET_TOPICS.map(() => 0), 5, 0, ...SHIFT_STEPS.map(() => 5)]);
});

describe.each(Object.entries(sicBo.houses.builtIn))('Sic Bo’s key in %s', (_, house) => {
  it('lists every winning spot', () => {
    for (const { shown, answer } of sheet('sicBo', house, 'winners')) {
      const faces = [...new Set<number>(shown)].sort();
      const [total, triple, pair] = [sum(shown), faces.length === 1, faces.find((face) => times(shown, face) > 1)];
      const fours = ['1234', '2345', '2356', '3456'].filter((four) => faces.every((face) => four.includes(`${face}`)));
      const macau = [
        !triple && (total % 2 ? 'Odd' : 'Even'),
        faces.length === 2 && `pair and single ${pair}-${pair}-${total - 2 * pair!}`,
        ...(faces.length === 3
          ? [`three numbers ${faces.join('-')}`, ...fours.map((four) => `three of ${[...four].join('-')}`)]
          : []),
      ];
      const wins = [
        ...(triple ? ['any triple', `triple ${shown.join('-')}`] : [total > 10 ? 'Big' : 'Small']),
        total > 3 && total < 18 && `total ${total}`,
        pair && `double ${pair}-${pair}`,
        ...faces.flatMap((a) => [`single ${a}`, ...faces.map((b) => b > a && `two numbers ${a}-${b}`)]),
        ...(house.layout === 'macau' ? macau : []),
      ];
      expect(answer.toSorted()).toEqual(wins.filter(Boolean).sort());
    }
  });

  it('pays the odds that the question gives', () => {
    for (const { ask, shown, answer } of sheet('sicBo', house, 'payout')) {
      const odds = [...ask.matchAll(/(\d+) to 1/g)].map((match) => Number(match[1]));
      const single = /on single (\d)/.exec(ask);
      expect(cents(answer[0])).toEqual([cents(ask)[0] * odds[single ? times(shown, Number(single[1])) - 1 : 0]]);
    }
  });
});

describe.each(Object.entries(boBing.houses.builtIn))('Bo Bing’s key in %s', (_, house) => {
  const most = (faces: number[]) => Math.max(...faces.map((face) => times(faces, face)));

  it('names each throw', () => {
    for (const { shown, answer } of sheet('boBing', house, 'name')) {
      const [{ faces }] = shown;
      const fours = times(faces, 4);
      const byFours = ['Nothing', 'Yixiu', 'Erju', 'Sanhong'][fours];
      const name = fours > 3 || most(faces) > 4 ? 'Zhuangyuan' : ({ 1: 'Duitang', 4: 'Sijin' }[most(faces)] ?? byFours);
      expect(answer).toEqual([name]);
    }
  });

  it('gives the zhuangyuan to the highest throw that counts', () => {
    const value = (faces: number[]): number[] => {
      const face = faces.find((each) => times(faces, each) === most(faces))!;
      if (faces.toSorted().join('') === '114444') return [7];
      if (most(faces) === 6) return [6, face === 4 ? 8 : face === 1 ? 7 : face];
      return [most(faces), Number(face === 4), sum(faces.filter((each) => each !== face))];
    };
    for (const { ask, shown, answer } of sheet('boBing', house, 'higher', 20)) {
      const holder = Number(/\d+/.exec(ask)![0]);
      const counting = shown.filter(
        (each, i) => house.rules === 'traditional' || !shown.slice(i + 1).some(({ player }) => player === each.player),
      );
      const [best] = counting.sort(
        (a, b) => order(value(b.faces), value(a.faces)) || Number(b.player === holder) - Number(a.player === holder),
      );
      expect(answer).toEqual([`Player ${best.player}`]);
    }
  });
});

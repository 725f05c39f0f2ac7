import { expect, test } from 'vitest';
import { formatCard } from '../../../../src/games/pai-gow/rules/cards';
import { setHand } from '../../../../src/games/pai-gow/rules/house-way';
import { survey } from '../../../../src/games/pai-gow/rules/survey';
import { order, splits, valueOf } from './oracle';
import { randomWay } from './random-ways';

// A second reading of the manual's page on house way rules. It goes through the rules one by one, on all 21 settings.

const LETTERS = '23456789TJQKA';
const GROUPS = {
  1111111: ['no-pair'],
  211111: ['pair', 'pair'],
  22111: ['two-pair', 'higher-pair', 'lower-pair'],
  2221: ['three-pair', 'higher-pair', 'middle-pair', 'lower-pair'],
  31111: ['trips', 'trips'],
  3211: ['full-house', 'trips', 'pair'],
  322: ['trips-two-pair', 'trips', 'higher-pair', 'lower-pair'],
  331: ['two-trips', 'higher-trips', 'lower-trips'],
  4111: ['quads', 'quads'],
  421: ['quads-pair', 'quads', 'pair'],
  43: ['quads-trips', 'quads', 'trips'],
  511: ['five-aces', 'aces'],
  52: ['five-aces-pair', 'aces', 'pair'],
};

const rankOf = (card) => (card === 'Jk' ? 14 : LETTERS.indexOf(card[0]) + 2);
const two = (a, b) => (a === b ? [1, a] : [0, Math.max(a, b), Math.min(a, b)]);
const lowOf = (code) => two(rankOf(code[0]), rankOf(code[1] ?? '2'));

function decide(cards, way, wheel) {
  const ranks = cards.map(rankOf);
  const size = (rank) => ranks.filter((each) => each === rank).length;
  const sorted = [...new Set(ranks)].sort((a, b) => size(b) - size(a) || b - a);
  const [shape, ...groups] = GROUPS[sorted.map(size).join('')];
  const singles = sorted.slice(groups.length);
  const joker = cards.includes('Jk');
  const naturals = cards.filter((card) => card !== 'Jk');

  const all = splits(cards, wheel);
  const best = (fits) => all.filter(({ high }) => fits(...high)).sort((a, b) => order(b.low, a.low))[0]?.low;
  const isStraight = (kind) => kind === 4 || kind === 8;
  const isMade = (kind) => isStraight(kind) || kind === 5;
  const inRun = (length) =>
    [...Array(15 - length).keys()].some((from) => {
      const run = Array.from({ length }, (_, at) => (from + at === 0 ? 14 : from + at + 1));
      return run.filter((rank) => !naturals.map(rankOf).includes(rank)).length <= Number(joker);
    });
  const inSuit = (length) =>
    [...'cdhs'].some((suit) => naturals.filter((card) => card[1] === suit).length + joker >= length);
  const held = {
    made: best(isMade),
    'royal-flush': best((kind, top) => kind === 8 && top === 14),
    'straight-flush': best((kind) => kind === 8),
    flush: best((kind) => kind === 5 || kind === 8),
    straight: best(isStraight),
    'plain-flush': best((kind) => kind === 5),
    'ace-high-straight': best((kind, top) => isStraight(kind) && top === 14),
    wheel: best((kind, top) => isStraight(kind) && (top === 13.5 || top === 5)),
    'six-straight': inRun(6),
    'seven-straight': inRun(7),
    'six-flush': inSuit(6),
    'seven-flush': inSuit(7),
  };

  const cell =
    shape === 'quads' ? way.quads.split(' ')[sorted[0] - 2] : way.twoPair[sorted[0] - 3]?.split(' ')[sorted[1] - 2];
  const keeps = cell === 'T' || (!!cell && cell !== 'S' && order(two(singles[0], singles[1]), lowOf(cell)) >= 0);
  const liked = way.prefer.find(({ made }) => held[made]);
  const highest = all
    .filter(({ high }) => isMade(high[0]))
    .sort((a, b) => order(b.high, a.high) || order(b.low, a.low));
  const lows = {
    ...held,
    ...Object.fromEntries(groups.map((group, at) => [group, two(sorted[at], sorted[at])])),
    'top-singles': two(singles[0], singles[1]),
    'next-singles': two(singles[1], singles[2]),
    'one-and-single': two(sorted[0], singles[0]),
    chart: keeps ? two(singles[0], singles[1]) : two(sorted[groups.length - 1], sorted[groups.length - 1]),
    made: liked && (!liked.unless || order(held.made, lowOf(liked.unless)) < 0) ? held[liked.made] : held.made,
    'made-best-low': held.made,
    'made-best-high': highest[0]?.low,
  };
  const partRank = (part) =>
    ({ 'top-single': singles[0], 'second-single': singles[1] })[part] ?? sorted[groups.indexOf(part)];
  const MET = {
    rank: ({ of, from, to }) => partRank(of) >= from && partRank(of) <= to,
    gap: ({ from, to }) => sorted[0] - sorted[1] >= from && sorted[0] - sorted[1] <= to,
    joker: (condition) => condition.held === joker,
    holds: (condition) => condition.held === !!held[condition.what],
    chart: (condition) => condition.keeps === keeps,
    low: ({ of, reaches, cards }) => lows[of] && reaches === order(lows[of], lowOf(cards)) >= 0,
    compare: ({ of, beats, other }) => lows[of] && lows[other] && beats === order(lows[of], lows[other]) > 0,
  };
  const index = way.rules.findIndex(
    (rule) => rule.shape === shape && lows[rule.play] && rule.when.every((each) => MET[each.type](each)),
  );
  const low = lows[way.rules[index].play];
  return { index, ...all.filter((split) => order(split.low, low) === 0).sort((a, b) => order(b.high, a.high))[0] };
}

test.each([11, 12, 13, 14, 15, 16])('random way %i sets the hands of every rule as the manual says', (seed) => {
  const [way, wheel] = [randomWay(seed), seed % 2 ? 'second' : 'lowest'];
  const hands = survey(way, wheel).samples.flatMap((sample) => sample.hands.filter((_, at) => at % 15 === 0));
  expect(hands.length).toBeGreaterThan(400);
  for (const cards of hands) {
    const { index, high, low } = setHand(cards, way, wheel);
    const [names, value] = [cards.map(formatCard), (half) => valueOf(half.map(formatCard), wheel)];
    expect({ index, high: value(high), low: value(low) }, names.join(' ')).toEqual(decide(names, way, wheel));
  }
});

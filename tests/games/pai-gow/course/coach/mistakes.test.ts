import { describe, expect, test } from 'vitest';
import { playPerfectly } from '../../../../../src/engine/round';
import { likelyMistake } from '../../../../../src/games/pai-gow/course/coach/mistakes';
import { DEFAULT_HOUSE, type House } from '../../../../../src/games/pai-gow/procedure/house';
import { paiGow, type PaiGowMove } from '../../../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../../../src/games/pai-gow/procedure/state';
import { parseCards, parseHand } from '../../../../../src/games/pai-gow/rules/cards';
import { paiGowRoundUi } from '../../../../../src/games/pai-gow/ui/round';
import { hints } from '../../../../../src/games/pai-gow/words/en/hints';
import { hintedStates } from '../../../hinted-states';
import * as rounds from '../../procedure/arbitraries';
import { exception, houseWith } from '../../rules/houses';

const STATES = hintedStates(paiGowRoundUi, rounds, 400);

function guess(state: PaiGowState, move: PaiGowMove) {
  const { slips } = paiGow.step(state, { ...move, at: state.clock });
  return likelyMistake(slips.at(-1)!.mark, state.house, () => state);
}

function named(state: PaiGowState, move: PaiGowMove): string | undefined {
  const name = guess(state, move)?.key.replace('paiGow.likely.', '');
  if (name) expect(hints.likely).toHaveProperty(name);
  return name;
}

test('a miscount is named exactly when some usual mistake ends at that place', () => {
  const met = new Set<string | undefined>();
  for (const { state, move, duty } of STATES) {
    if (duty !== 'deliver-first' || !('place' in move)) continue;
    const number = state.machine.number ?? state.cup.dice.faces.reduce((a, b) => a + b);
    const banker = state.bank?.place ?? 0;
    const way = state.house.count === 'clockwise' ? -1 : 1;
    const walk = (from: number, by: number) => Array.from({ length: 140 }, (_, i) => (from + 700 + i * by) % 7);
    const ends: Record<string, number | undefined> = {
      fromYourself: walk(0, way)[number - 1],
      fromZero: walk(banker, way)[number],
      wrongWay: walk(banker, -way)[number - 1],
      skippedEmpty: walk(banker, way).filter((at) => at === 0 || state.plan.players.some(({ place }) => place === at))[
        number - 1
      ],
      skippedYourself: walk(banker, way).filter((at, i) => at !== 0 || i === 0)[number - 1],
    };
    for (const place of [0, 1, 2, 3, 4, 5, 6].filter((each) => each !== move.place)) {
      const name = named(state, { ...move, place });
      expect(name).toBe(Object.keys(ends).find((each) => ends[each] === place));
      met.add(name);
    }
  }
  expect(met.size).toBe(6);
});

describe('a wrong setting', () => {
  function setting(hand: string, low: string, house: House = DEFAULT_HOUSE) {
    const start = paiGow.start(
      house,
      { shuffle: 'machine', extent: 'full', events: 'quiet', dealerHand: parseHand(hand) },
      'set',
    );
    return named(playPerfectly(paiGow, start, ({ type }) => type === 'set').state, {
      type: 'set',
      low: parseCards(low),
    });
  }

  test.each([
    ['Kd Qs 9h 8c 7c 6d 5s', 'Qs 9h', 'missedStraight'],
    ['Kd Qs 9h 8c 7c 6d 5s', 'Kd 5s', undefined],
    ['Ah Jh 8h 5h 2h Kc 9d', 'Kc Jh', 'missedFlush'],
    ['Jc Th 9h 8c 7c 6d 2s', '6d 2s', 'bestHigh'],
    ['Jk Kd 9c 7h 4s 3d Qc', 'Qc 9c', 'wildJoker'],
    ['Jk Kd 9c 7h 4s 3d Qc', '4s 3d', undefined],
    ['9s 9d 4h 4c Ac Jd 2s', '4h 4c', 'missedSingle'],
    ['5s 5d 3h 3c Kc Jd 8s', '3h 3c', 'splitPairs'],
    ['Ks Kd 9h 9c Qc 5d 2s', 'Qc 5d', 'keptPairs'],
    ['Ks Kd 9h 9c 4c 4d 2s', '4c 4d', 'wrongPair'],
    ['Js Jd Th Tc 9c 8d 7s', 'Js Th', 'madeFirst'],
    ['Kd Qs 9h 7c 5c 3d 2s', 'Kd Qs', 'topTwo'],
  ])('%s with %s in Low is put down to %s', (hand, low, name) => expect(setting(hand, low)).toBe(name));

  test('by the usual rule is put down to a missed exception', () => {
    const house = houseWith(exception({ shape: 'pair', low: 'next-singles' }));
    expect(setting('9s 9d Kh Jc 6c 4d 2s', 'Kh Jc', house)).toBe('exception');
  });
});

test.each([
  ['win-copy', 'pay', 'copy'],
  ['win-copy', 'take', undefined],
  ['lose-copy', 'tie', 'copy'],
  ['four-three', 'tie', 'fourThree'],
  ['win-lose', 'pay', 'onlyHigh'],
  ['win-lose', 'take', undefined],
  ['lose-lose', 'pay', undefined],
] as const)('%s settled by %s is put down to %s', (reason, type, name) => {
  const { state, move } = STATES.find(
    ({ state, duty }) =>
      duty === 'settle' &&
      paiGow.advise(state).facts?.reason === reason &&
      state.places.every(({ hand }) => !hand?.cards.includes(52)),
  )!;
  const wrong = { type, place: 'place' in move ? move.place : 0, sum: 100 };
  expect(named(state, wrong)).toBe(name);
  if (name) expect(guess(state, wrong)!.revealing).toBe(true);
});

test('a foul is named for the one result that the hands would otherwise have had', () => {
  const fouls = STATES.filter(({ state, duty }) => duty === 'settle' && paiGow.advise(state).facts?.reason === 'foul');
  const names = fouls.map(({ state }) =>
    (['tie', 'pay'] as const).map((type) => named(state, { type, place: state.showing!, sum: 100 })).join(),
  );
  expect(names).toContain('foul,');
  expect(names).not.toContain('foul,foul');
});

test.each([
  [1625, 'misrounded'],
  [1525, 'notHalved'],
  [1800, 'added'],
  [100, 'paidCommission'],
  [1400, undefined],
])('paying %i cents on a win of $17 is put down to %s', (sum, name) => {
  const facts = { place: 1, wager: 'main', bet: 1700, win: 1700, commission: 100, sum };
  const likely = likelyMistake(
    { id: 'wrong-pay', severity: 'critical', step: 'settle', action: 0, facts },
    DEFAULT_HOUSE,
    () => undefined,
  );
  expect(likely).toEqual(name ? { key: `paiGow.likely.${name}`, revealing: false } : null);
});

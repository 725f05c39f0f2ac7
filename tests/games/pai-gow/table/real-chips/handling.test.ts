import { describe, expect, test } from 'vitest';
import { playPerfectly } from '../../../../../src/engine/round';
import { pullStroke } from '../../../../../src/felt/chips/strokes';
import { pointBetween, shift } from '../../../../../src/felt/geometry';
import { betStack, prepaidStack } from '../../../../../src/games/pai-gow/procedure/chips';
import { DEFAULT_HOUSE, type House } from '../../../../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../../../../src/games/pai-gow/procedure/phases';
import { benchOf } from '../../../../../src/games/pai-gow/table/real-chips/bench';
import { PaiGowHarness, SIZES, started } from '../harness';
import { winners } from './winner';

const [COIN, WHITE, RED, GREEN] = [25, 100, 500, 2500];

/** A table at which a bet of one green and two red has won. */
function thirtyFive(house: Partial<House> = {}) {
  for (const { state, place } of winners(house)) {
    if (betStack(state, place).join() === [GREEN, RED, RED].join()) return { state, place, bet: `bet-${place}` };
  }
  throw new Error('The rounds have no end.');
}

const USUAL = thirtyFive();
const PREPAID = thirtyFive({ commissionWays: ['prepaid'] });

describe.each(SIZES.slice(0, 2))('a winning bet of $35 at %i by %i', (...size) => {
  const { state, place, bet } = USUAL;

  function table(from = state) {
    const harness = new PaiGowHarness(from, size);
    return Object.assign(harness, {
      pull: (chip: number, count: number, onTo?: string) =>
        harness.stroke(pullStroke(benchOf(harness.view), { chip, count }, onTo ? harness.at(onTo) : undefined)),
      drag: (id: string, to: string) => harness.stroke([harness.at(id), harness.at(to)]),
      marks: () => harness.view.state.slips.map(({ mark }) => mark.id),
      out: () => harness.thing('sum').label.split(': ').at(-1),
    });
  }

  function counted() {
    const dealer = table();
    dealer.pull(GREEN, 1);
    dealer.pull(RED, 1);
    dealer.pull(WHITE, 3);
    dealer.pull(COIN, 1);
    return dealer;
  }

  test('is paid $33.25 in four gestures', () => {
    const dealer = table();
    dealer.pull(GREEN, 1);
    dealer.pull(RED, 1);
    dealer.pull(WHITE, 3);
    dealer.pull(COIN, 1, bet);
    expect(dealer.moves).toEqual([
      { type: 'pay', place, sum: 3325, placed: 'cut', chips: [GREEN, RED, WHITE, WHITE, WHITE, COIN] },
    ]);
    expect(dealer.marks()).toEqual([]);
  });

  test('is sized into, paid in full, and gives up a red for $3.25 in change', () => {
    const dealer = table();
    dealer.drag(`chip-${GREEN}`, bet);
    dealer.drag(`chip-${RED}`, bet);
    expect([dealer.out(), dealer.moves]).toEqual(['two red on one green', []]);
    dealer.pick('pay');
    dealer.drag(`paid-${bet}`, `chip-${RED}`);
    dealer.pull(WHITE, 3);
    dealer.pull(COIN, 1);
    dealer.pick('commission');
    expect(dealer.moves).toEqual([
      { type: 'pay', place, sum: 3500, placed: 'sized', chips: [GREEN, RED, RED] },
      { type: 'commission', place, sum: 175, placed: 'cut', chips: [RED], change: [WHITE, WHITE, WHITE, COIN] },
    ]);
    expect(dealer.thing(`paid-${bet}`).label).toContain('one coin on three white on one red on one green');
  });

  test('is paid, and its commission taken, by menus alone', () => {
    const dealer = table();
    for (const chip of [GREEN, RED]) dealer.pick(bet, `size-in-${chip}`);
    dealer.pick('sum', 'pay', bet);
    dealer.pick(`paid-${bet}`, `take-one-${RED}`);
    dealer.pick('sum', 'take-more', `take-${WHITE}-5`);
    for (const line of [WHITE, WHITE]) dealer.pick('sum', `put-back-${line}`);
    dealer.activate(`chip-${COIN}`);
    dealer.pick('sum', 'commission');
    expect(dealer.moves).toMatchObject([{ sum: 3500 }, { type: 'commission', sum: 175 }]);
  });

  test('gives up its prepaid commission in one drag', () => {
    const dealer = table(PREPAID.state);
    for (const chip of [GREEN, RED]) dealer.drag(`chip-${chip}`, PREPAID.bet);
    dealer.pick('pay');
    dealer.drag(`prepaid-${PREPAID.place}`, `chip-${RED}`);
    expect(dealer.moves).toMatchObject([{ sum: 3500 }, { type: 'commission', sum: 175 }]);
    expect(prepaidStack(dealer.view.state, PREPAID.place)).toEqual([]);
  });

  test('is marked when it is paid a chip short', () => {
    const dealer = counted();
    dealer.drag('sum', `chip-${WHITE}`);
    dealer.pick('pay');
    expect([dealer.moves, dealer.marks()]).toMatchObject([[{ sum: 3225 }], ['wrong-pay']]);
  });

  test('is not paid by a straight drag from a tube, whatever is already out', () => {
    const dealer = counted();
    dealer.drag(`chip-${COIN}`, bet);
    expect(dealer.idle?.note).toMatch(/^No chips came/);
    dealer.pull(RED, 3, bet);
    expect([dealer.out(), dealer.moves]).toEqual(['one coin on three white on three red on one green', []]);
  });

  test('has chips tossed at it by a flick that lets go half-way', () => {
    const dealer = counted();
    dealer.swipe(dealer.at('sum'), pointBetween(dealer.at('sum'), dealer.at(bet), 0.4), 2);
    expect([dealer.moves, dealer.marks()]).toMatchObject([[{ sum: 3325, placed: 'tossed' }], ['tossed-chips']]);
  });

  test.each([
    ['is fast, but ends on the bet', 1, 6, 0, ['cut']],
    ['is fast, and lifts just short of it', 0.87, 6, 0, ['cut', undefined]],
    ['is slow, and lets go half-way', 0.4, 0.4, 0, [undefined]],
    ['is fast, but stops half-way before it lifts', 0.4, 3, 150, [undefined]],
  ])('has nothing tossed at it by a finger that %s', (_, part, speed, rest, placings) => {
    const dealer = counted();
    dealer.swipe(dealer.at('sum'), pointBetween(dealer.at('sum'), dealer.at(bet), part), speed, rest);
    expect(placings).toContain(dealer.moves[0]?.placed);
    expect(dealer.marks()).toEqual([]);
  });

  test('can be broken down and restacked, and the chips for it proved and put back, with no move made', () => {
    const dealer = table();
    const flick = (id: string) => dealer.stroke([dealer.at(id), shift(dealer.at(id), 60, 0)]);
    flick(bet);
    expect(dealer.thing(bet).label).toContain('cut into one green, two red');
    flick(bet);
    expect(dealer.thing(bet).label).toContain('two red on one green');

    const full = dealer.thing(`chip-${RED}`).label;
    dealer.pull(RED, 7);
    flick('sum');
    expect(dealer.out()).toBe('cut into three red, three red, one red');
    expect(dealer.thing(`chip-${RED}`).label).not.toBe(full);
    dealer.pick('undo');
    expect([dealer.thing(`chip-${RED}`).label, dealer.moves]).toEqual([full, []]);
  });

  test('keeps its chips out across a reload', () => {
    const saved: unknown = JSON.parse(JSON.stringify(counted().view.draft));
    const dealer = new PaiGowHarness(state, size, saved);
    dealer.pick('pay');
    expect(dealer.moves).toMatchObject([{ sum: 3325 }]);
  });
});

test('a flick up puts a careless bet in order', () => {
  const state = Array.from(
    { length: 10 },
    (_, seed) =>
      playPerfectly(paiGow, started({ chips: 'real', players: 6 }, `${seed}`), ({ type }) => type === 'restack').state,
  ).find(({ complete }) => !complete);
  const dealer = new PaiGowHarness(state);
  const { place } = dealer.due;
  dealer.stroke([dealer.at(`bet-${place}`), shift(dealer.at(`bet-${place}`), 4, -50)]);
  const stack = betStack(dealer.view.state, place);
  expect(stack).not.toEqual(betStack(state, place));
  expect(stack).toEqual(stack.toSorted((a, b) => b - a));
});

test('a high chip is called from its bet’s menu', () => {
  const house = { ...DEFAULT_HOUSE, callHighChips: true } as const;
  const scenario = { shuffle: 'machine', extent: 'full', events: 'quiet', players: 6, chips: 'real' } as const;
  const state = Array.from(
    { length: 10 },
    (_, seed) =>
      playPerfectly(paiGow, paiGow.start(house, scenario, `${seed}`), ({ type }) => type === 'in-action').state,
  ).find(({ complete }) => !complete);
  const dealer = new PaiGowHarness(state);
  const { due } = dealer;
  dealer.pick(`bet-${due.place}`, 'in-action');
  expect([dealer.moves, dealer.view.state.slips]).toEqual([[due], []]);
});

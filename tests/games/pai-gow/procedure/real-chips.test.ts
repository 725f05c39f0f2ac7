import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chipSetOf } from '../../../../src/engine/chips';
import { formatMoney } from '../../../../src/engine/money';
import { perfectAction, playPerfectly } from '../../../../src/engine/round';
import { writeRound } from '../../../../src/formats/round-file';
import { problemsOf } from '../../../../src/games/pai-gow/course/coach/hints';
import { COMMISSION_WAYS } from '../../../../src/games/pai-gow/procedure/chip-settings';
import { betStack, payStack, prepaidStack } from '../../../../src/games/pai-gow/procedure/chips';
import { DEFAULT_HOUSE } from '../../../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../../src/games/pai-gow/procedure/state';
import { instructionOf } from '../../../../src/games/pai-gow/table/instruction';
import { say } from '../../../../src/i18n';
import { markText } from '../../../../src/play/mark-words';
import { UNFILLED } from '../../../engine/any-game';
import { total, valueOfTubes, withChipSettings } from '../../chip-houses';
import { houses, meddling, scenarios } from './arbitraries';
import { BLACKS, pay, paying, REAL } from './chip-slips';
import { Trainee } from './trainee';
import '../../../../src/games/pai-gow/words/en';
import '../../../../src/games/pai-gow/words/en/hints';

const ways = fc.record({ commissionWays: fc.subarray([...COMMISSION_WAYS], { minLength: 1 }) }, { requiredKeys: [] });
const starts = fc
  .tuple(withChipSettings(houses), ways, scenarios, fc.string({ maxLength: 8 }))
  .map(([house, more, scenario, seed]) => paiGow.start({ ...house, ...more }, { ...scenario, ...REAL }, seed));

const FOUR_GREENS = [2500, 2500, 2500, 2500];
const floor = { type: 'call', call: 'floor' } as const;

function gained(before: PaiGowState, after: PaiGowState) {
  const changes = Object.entries(after.chips!.tubes).map(([chip, count]) => [
    chip,
    count - before.chips!.tubes[+chip]!,
  ]);
  return Object.fromEntries(changes.filter(([, change]) => change !== 0));
}

describe('over seeded houses and chip sets', () => {
  test('the perfect round scores 100, and restacks two bets at most', () => {
    fc.assert(
      fc.property(starts, (start) => {
        const { state, actions } = playPerfectly(paiGow, start);
        expect([state.complete, state.marks]).toEqual([true, []]);
        expect(actions.filter(({ type }) => type === 'restack').length).toBeLessThanOrEqual(2);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('leaving out any one move with chips earns a mark', () => {
    const NEEDED = ['restack', 'in-action', 'pay', 'take', 'commission'];
    const leftOut = new Set<string>();
    fc.assert(
      fc.property(starts, (start) => {
        const { actions } = playPerfectly(paiGow, start);
        for (const action of actions.filter(({ type }) => NEEDED.includes(type))) {
          const others = actions.filter((each) => each !== action);
          expect(others.reduce(paiGow.step, start).marks, action.type).not.toEqual([]);
          leftOut.add(action.type);
        }
      }),
      { seed: 1, numRuns: 60 },
    );
    expect(leftOut).toEqual(new Set(NEEDED));
  });

  test('after every action, right or wrong, the tubes balance and each stack makes its sum', () => {
    fc.assert(
      fc.property(starts, meddling, (start, bursts) => {
        let state = start;
        const take = (action: ReturnType<typeof perfectAction>) => {
          if (!action) return;
          state = paiGow.step(state, action as never);
          const { chips, bank, places, house } = state;
          const { tubes, brought, pool } = chips!;
          const held = [valueOfTubes(tubes) - valueOfTubes(start.chips!.tubes), Object.keys(tubes).length];
          const due = [state.rack + brought, chipSetOf(house).length];
          for (const [place, { player }] of places.entries()) {
            if (!player) continue;
            held.push(total(betStack(state, place)), total(payStack(state, place)));
            // Prepaid commission does not come out of the pay.
            due.push(player.bet, total(payStack(state, place)) === player.bet ? player.bet : player.paid);
          }
          if (bank && !bank.cleared && bank.commission === 0) {
            held.push(total(pool));
            due.push(bank.pool);
          }
          if (held.join() !== due.join()) expect(held).toEqual(due);
          if (Math.min(...Object.values(tubes)) < 0) throw new Error('A tube holds less than nothing.');
        };
        for (const { right, any } of bursts) {
          for (let i = 0; i < right; i++) take(perfectAction(paiGow, state));
          for (const move of any) take({ ...move, at: state.clock + 300 });
        }
        for (let i = 0; i < 800 && !state.complete; i++) take(perfectAction(paiGow, state));
        expect(state.complete).toBe(true);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('the coach and every hint have their words', () => {
    const lines = new Map<string, string>();
    fc.assert(
      fc.property(starts, (start) => {
        playPerfectly(paiGow, start).actions.reduce((state, action) => {
          const hints = action.type === 'set' ? [] : problemsOf(state, false).flatMap((each) => each.hints);
          for (const phrase of [
            instructionOf(state, null),
            ...state.said,
            ...hints.flatMap((hint) => hint.sentences),
          ]) {
            const kind = `${phrase.key} ${String(phrase.facts?.case)}`;
            if (!lines.has(kind)) lines.set(kind, say(phrase));
          }
          return paiGow.step(state, action);
        }, start);
      }),
      { seed: 1, numRuns: 80 },
    );
    expect([...lines.keys()]).toEqual(expect.arrayContaining(['paiGow.hint.pay.askUnread undefined']));
    expect([...lines.values()].filter((line) => UNFILLED.test(line))).toEqual([]);
  });
});

test('real chips change no card, bet or result', () => {
  for (const seed of ['a', 'b', 'c', 'd']) {
    const [labels, real] = [{}, REAL].map(
      (chips) => new Trainee({ events: 'busy', sideBets: true, ...chips }, {}, seed),
    );
    expect([labels!.finish(), real!.finish()]).toEqual([[], []]);
    expect([real!.state.plan, real!.state.rack]).toEqual([labels!.state.plan, labels!.state.rack]);
  }
});

describe('commission in chips', () => {
  test('after a full pay, the player’s green goes to the rack and $23.75 comes back', () => {
    const trainee = paying([2500]);
    const { state: before, place } = trainee;
    const change = [500, 500, 500, 500, 100, 100, 100, 25, 25, 25];
    pay(trainee, [2500]).do({ type: 'commission', place, sum: 125, chips: [2500], change });
    expect(payStack(trainee.state, place)).toEqual(change);
    expect(gained(before, trainee.state)).toEqual({ 25: -3, 100: -3, 500: -4 });
    expect(trainee.finish()).toEqual([]);
  });

  test('the last hint says which change to give', () => {
    const [problem] = problemsOf(pay(paying([2500]), [2500]).state, false);
    expect(problem!.hints.at(-1)!.sentences.map(say)).toContain(
      'Take $25 in chips, and give $23.75 in change from the rack.',
    );
  });

  test('prepaid chips go to the rack after a full pay, which stays whole', () => {
    const trainee = paying([2500], { commissionWays: ['prepaid'] });
    const { state: before, place } = trainee;
    expect(prepaidStack(before, place)).toEqual([100, 25]);
    pay(trainee, [2500]).do({ type: 'commission', place, sum: 125, chips: [100, 25] });
    expect([payStack(trainee.state, place), prepaidStack(trainee.state, place)]).toEqual([[2500], []]);
    expect(gained(before, trainee.state)).toEqual({ 25: 1, 100: 1, 2500: -1 });
    expect(trainee.finish()).toEqual([]);
  });

  test.each(['take', 'tie'] as const)('prepaid chips go back to the player on a %s', (type) => {
    const trainee = Trainee.find(type, REAL, { limits: { min: 2500, max: 2500 }, commissionWays: ['prepaid'] });
    const { state: before, place } = trainee;
    const { state } = trainee.do(trainee.next);
    expect([prepaidStack(before, place), prepaidStack(state, place)]).toEqual([[100, 25], []]);
    expect(valueOfTubes(gained(before, state))).toBe(type === 'take' ? 2500 : 0);
  });
});

describe('what is no slip with real chips', () => {
  test.each(['sized', 'cut'])('a pay that is %s', (placed) => {
    expect(pay(paying([2500]), [2500], { placed }).finish()).toEqual([]);
  });

  test('a green paid in reds', () => expect(pay(paying([2500]), Array(5).fill(500)).finish()).toEqual([]));

  test('black converted on the floor’s word', () => {
    const trainee = paying([10_000]).do(floor);
    expect(trainee.state.said.map(say)).toContain('Go ahead. You may pay that in other colours.');
    expect(pay(trainee, FOUR_GREENS).finish()).toEqual([]);
  });

  test('black called where the house does not ask for it', () => {
    const trainee = Trainee.find((_, state) => betStack(state, 1).includes(10_000), REAL, BLACKS);
    expect(trainee.do({ type: 'in-action', place: 1 }).state.said.map(say)).toEqual(['Black in action.']);
    expect(trainee.finish()).toEqual([]);
  });

  test.each([[[500]], [[2000, 500]]])('chips %j, which are not $25 in this house’s chips, do nothing', (chips) => {
    const trainee = paying([2500]);
    const { place, state: before } = trainee;
    const { state } = trainee.do({ type: 'pay', place, sum: 2500, chips });
    expect([state.places, state.chips, state.slips]).toEqual([before.places, before.chips, []]);
  });
});

test('nothing gives a bet’s sum before the answer does', () => {
  const trainee = paying([2500, 2500, 500, 100, 100]);
  const sum = formatMoney(5700);
  const hints = problemsOf(trainee.state, true)
    .at(-1)!
    .hints.map(({ sentences }) => sentences.map(say).join(' '));
  expect(hints.map((hint) => hint.includes(sum))).toEqual([false, false, true]);
  expect(say(instructionOf(trainee.state, null))).not.toContain(sum);
  const [mark] = pay(trainee, [500]).state.marks;
  expect([false, true].map((shown) => markText('paiGow', mark!, 'did', shown).includes(sum))).toEqual([false, true]);
});

test('a round with real chips, or a shift, is written in version 2 even in a house of version 1', () => {
  const versions = [{}, REAL, { shift: { minutes: 10 } }].map(
    (scenario) => writeRound(paiGow, { seed: 's', house: DEFAULT_HOUSE, scenario, actions: [] }).version,
  );
  expect(versions).toEqual([1, 2, 2]);
});

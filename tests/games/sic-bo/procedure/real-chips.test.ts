import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney } from '../../../../src/engine/money';
import { playPerfectly } from '../../../../src/engine/round';
import { problemsOf } from '../../../../src/games/sic-bo/course/coach/hints';
import { betStack, payStack } from '../../../../src/games/sic-bo/procedure/chips';
import type { House } from '../../../../src/games/sic-bo/procedure/house';
import { sicBo } from '../../../../src/games/sic-bo/procedure/phases';
import type { Scenario } from '../../../../src/games/sic-bo/procedure/scenario';
import { instructionOf } from '../../../../src/games/sic-bo/table/instruction';
import { say } from '../../../../src/i18n';
import { total, valueOfTubes, withChipSettings } from '../../chip-houses';
import { houses, scenarios } from './arbitraries';
import { inGreens, payingBlack, spot, withChips } from './slips';
import '../../../../src/games/sic-bo/words/en';
import '../../../../src/games/sic-bo/words/en/hints';

const starts = fc
  .tuple(withChipSettings(houses), scenarios, fc.string({ maxLength: 8 }))
  .map(([house, scenario, seed]) => sicBo.start(house as House, { ...(scenario as Scenario), chips: 'real' }, seed));

test('the perfect round scores 100, and after every action the tubes balance and each stack makes its sum', () => {
  fc.assert(
    fc.property(starts, (start) => {
      const end = playPerfectly(sicBo, start).actions.reduce((before, action) => {
        const state = sicBo.step(before, action);
        const { tubes, brought } = state.chips!;
        expect(valueOfTubes(tubes) - valueOfTubes(start.chips!.tubes)).toBe(state.rack + brought);
        expect(state.bets.map((bet) => total(betStack(state, bet)))).toEqual(state.bets.map(({ sum }) => sum));
        return state;
      }, start);
      expect([end.complete, end.marks]).toEqual([true, []]);
    }),
    { seed: 1, numRuns: 120 },
  );
});

test('leaving out any one move with chips earns a mark', () => {
  const NEEDED = ['restack', 'in-action', 'pay', 'take'];
  const leftOut = new Set<string>();
  fc.assert(
    fc.property(starts, (start) => {
      const { actions } = playPerfectly(sicBo, start);
      for (const action of actions.filter(({ type }) => NEEDED.includes(type))) {
        expect(actions.filter((each) => each !== action).reduce(sicBo.step, start).marks, action.type).not.toEqual([]);
        leftOut.add(action.type);
      }
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(leftOut).toEqual(new Set(NEEDED));
});

test('black is converted on the floor’s word, and the very chips leave the rack', () => {
  const dealer = payingBlack();
  const [at, before] = [spot(dealer), dealer.state.chips!.tubes];
  const { state } = dealer.do({ type: 'ask-convert', spot: at }, inGreens);
  expect(
    payStack(
      state,
      state.bets.find((bet) => bet.spot === at)!,
    ),
  ).toEqual([2500, 2500, 2500, 2500]);
  expect(state.chips!.tubes).toEqual({ ...before, 2500: before[2500]! - 4 });
  expect(dealer.finish()).toEqual([]);
});

test('only the last hint gives a bet’s sum', () => {
  const dealer = withChips('pay');
  const sum = formatMoney(dealer.state.bets.find((bet) => bet.spot === spot(dealer))!.sum);
  const hints = problemsOf(dealer.state)
    .at(-1)!
    .hints.map(({ sentences }) => sentences.map(say).join(' '));
  expect([say(instructionOf(dealer.state)), ...hints].map((line) => line.includes(sum))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

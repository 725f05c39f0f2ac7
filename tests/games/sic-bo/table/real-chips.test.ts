import { expect, test } from 'vitest';
import { pointBetween } from '../../../../src/felt/geometry';
import { sicBoTable } from '../../../../src/games/sic-bo/table/scene/definition';
import { payingBlack, spot, table, withChips } from '../procedure/slips';
import { SicBoHarness, TABLETS } from './harness';

test.each(TABLETS)('at %i × %i, the strokes of Show me make every restack and pay', (...size) => {
  const made = new Set<string>();
  for (let seed = 0; seed < 12; seed++) {
    const felt = new SicBoHarness(table([], {}, { chips: 'real', events: 'busy' }, `felt${seed}`).state, size);
    for (let move = felt.due; move; move = felt.due) {
      if (move.type !== 'restack' && move.type !== 'pay') {
        felt.send(move);
        continue;
      }
      for (const stroke of sicBoTable.demonstrate(felt.view, felt.layer, move)!.strokes) felt.stroke(stroke);
      expect(felt.moves.at(-1), `felt${seed}`).toMatchObject(move);
      made.add(move.type);
    }
    expect(felt.view.state.marks).toEqual([]);
  }
  expect(made).toEqual(new Set(['restack', 'pay']));
});

test('an even-money bet is paid by sizing into it and a tap', () => {
  const dealer = payingBlack();
  const felt = new SicBoHarness(dealer.state);
  felt.stroke([felt.at('chip-10000'), felt.at(`bet-${spot(dealer)}`)]);
  felt.pick('pay');
  expect(felt.moves).toEqual([{ type: 'pay', spot: spot(dealer), sum: 10_000, chips: [10_000], placed: 'sized' }]);
  expect(felt.view.state.marks).toEqual([]);
});

test('converting black by touch earns one mark, unless the floor is asked first', () => {
  const marks = [[], ['ask-convert']].map((asks) => {
    const dealer = payingBlack();
    const [felt, bet] = [new SicBoHarness(dealer.state), `bet-${spot(dealer)}`];
    felt.pick(bet, ...asks);
    for (let i = 0; i < 4; i++) felt.pick('chip-2500');
    felt.stroke([felt.at('sum'), felt.at(bet)]);
    expect(felt.moves.at(-1)?.type).toBe('pay');
    return felt.view.state.marks.map(({ id }) => id);
  });
  expect(marks).toEqual([['conversion'], []]);
});

test('no bet, and no chips that are out, are named by a sum', () => {
  const dealer = withChips('pay');
  const felt = new SicBoHarness(dealer.state);
  felt.pick('chip-500');
  felt.pick('chip-100');
  expect(felt.thing('sum').label).toBe('Chips from the rack: one white on one red');
  for (const { spot: at } of dealer.state.bets) {
    const { label, tap } = felt.thing(`bet-${at}`);
    const said = [
      label.replace(/limit \$[\d,]+/, ''),
      ...(typeof tap === 'function' ? [] : [...tap].map((item) => item.label)),
    ];
    expect(said.join()).not.toContain('$');
  }
});

test('a pay that is flicked and let go half-way is tossed, and earns one mark', () => {
  const dealer = withChips((move) => move.type === 'pay' && move.spot === 'small' && move.sum === 500);
  const felt = new SicBoHarness(dealer.state);
  felt.pick('chip-500');
  const [from, to] = [felt.at('sum'), felt.at(`bet-${spot(dealer)}`)];
  const gesture = felt.thing('sum').drag!(from);
  gesture.move(pointBetween(from, to, 0.2), 0);
  gesture.move(pointBetween(from, to, 0.45), 30);
  gesture.release();
  expect(felt.view.state.marks.map(({ id }) => id)).toEqual(['tossed-chips']);
});

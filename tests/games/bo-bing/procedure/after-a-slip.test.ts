import { expect, test } from 'vitest';
import type { BoBingMove } from '../../../../src/games/bo-bing/procedure/phases';
import type { Prize } from '../../../../src/games/bo-bing/rules/throws';
import { full, passOn, type Referee } from './slips';

const erju = (): Referee => full('traditional', [], { firstThrow: 'erju' }).until('call');
const call = (name: Prize) => ({ type: 'call', call: name }) as const;
const give =
  (prize: Prize) =>
  ({ state }: Referee): BoBingMove => ({ type: 'award', prize, player: state.bowl!.player });

// prettier-ignore
test.each<[string, string, () => Referee]>([
  ['giving the right prize after a wrong call', 'wrong-call', () => erju().do(call('yixiu'), give('erju'))],
  ['putting a wrong call right after the prize', 'wrong-call', () => erju().do(call('yixiu'), give('erju'), call('erju'))],
  ['calling the throw after its prize', 'call-missed', () => erju().do(give('erju'), call('erju'))],
  ['passing the dice on after a wrong prize', 'wrong-prize', () => erju().do(call('erju'), give('yixiu'), passOn)],
])('%s earns no second mark', (_how, id, make) => expect(make().finish()).toEqual([id]));

// prettier-ignore
test.each<[string, string[], () => Referee]>([
  ['the prize left out', ['wrong-call', 'prize-missed'], () => erju().do(call('yixiu'), passOn)],
  ['a wrong name called late', ['call-missed', 'needless-call'], () => erju().do(give('erju'), call('yixiu'))],
  ['the next turn’s prize left out', ['wrong-prize', 'prize-missed'], () => erju().do(call('erju'), give('yixiu')).through('award').until('award').do(passOn)],
])('a slip does not excuse %s', (_how, ids, make) => expect(make().finish()).toEqual(ids));

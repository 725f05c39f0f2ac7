import { expect, test } from 'vitest';
import type { SicBoMove } from '../../../../src/games/sic-bo/procedure/phases';
import { call, SLIPS, spot, table, type Dealer } from './slips';

const after = (slip: string): Dealer => SLIPS.find(([name]) => name === slip)![2]();
const key = ({ state }: Dealer): SicBoMove => ({ type: 'key', faces: state.dome.dice.faces });
const paysLoser = (it: Dealer): SicBoMove => ({ type: 'pay', spot: spot(it), sum: 500 });
const finish = { type: 'finish' } as const;
const lift = { type: 'lift-lid' } as const;

function atLast(type: 'take' | 'pay'): Dealer {
  const whole = table();
  whole.finish();
  const last = whole.actions.findLastIndex((action) => action.type === type);
  return table().until((_, state) => state.actions === last);
}

// prettier-ignore
test.each<[string, string, () => Dealer]>([
  ['keying the dice after a wrong announcement', 'wrong-announcement', () => after('a triple announced as Small or Big').do(key)],
  ['taking a bet after keying other dice', 'wrong-key', () => after('other dice keyed').do((it) => ({ type: 'take', spot: it.state.bets[0]!.spot }))],
  ['covering after voiding a good throw', 'good-throw-voided', () => after('voiding a good one').do({ type: 'cover' })],
  ['not ringing again once the bet is put right', 'over-limit', () => after('a bet over its limit').through('refuse').do(call('opening'))],
  ['calling “Opening” late', 'call-missed', () => after('no call').do(call('opening'))],
  ['ringing and calling late', 'no-bell', () => table().until('bell').do(lift, { type: 'bell' }, call('opening'))],
  ['finishing, or paying a winner, after paying a loser', 'loser-paid', () => atLast('take').do(paysLoser, finish, table().until('pay').next)],
  ['finishing after taking a winner', 'winner-taken', () => atLast('pay').do((it) => ({ type: 'take', spot: spot(it) }), finish)],
  ['finishing after a wrong pay', 'wrong-pay', () => atLast('pay').do((it) => ({ type: 'pay', spot: spot(it), sum: 25 }), finish)],
])('%s earns no second mark', (_how, id, make) => expect(make().finish()).toEqual([id]));

// prettier-ignore
test.each<[string, string[], () => Dealer]>([
  ['other losers left down', ['loser-paid', 'loser-left'], () => table().until('take').do(paysLoser, finish)],
  ['no bell at all', ['over-limit', 'no-bell'], () => table(['over-limit']).until('refuse').do(call('opening')).through('refuse').do(call('opening'))],
  ['no call after a bell that was stopped', ['over-limit', 'call-missed'], () => after('a bet over its limit').through('refuse').do(lift)],
  ['other dice keyed', ['wrong-announcement', 'wrong-key'], () => after('a triple announced as Small or Big').do({ type: 'key', faces: [1, 2, 3] })],
])('a slip does not excuse %s', (_how, ids, make) => expect(make().finish()).toEqual(ids));

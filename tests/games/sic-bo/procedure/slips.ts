import { betStack } from '../../../../src/games/sic-bo/procedure/chips';
import { DEFAULT_HOUSE, type House } from '../../../../src/games/sic-bo/procedure/house';
import type { CALLS } from '../../../../src/games/sic-bo/procedure/phase';
import { sicBo, type SicBoMove } from '../../../../src/games/sic-bo/procedure/phases';
import type { Incident, Scenario } from '../../../../src/games/sic-bo/procedure/scenario';
import type { SicBoState } from '../../../../src/games/sic-bo/procedure/state';
import { Player, type Wanted } from '../../../engine/player';

export type Dealer = Player<SicBoState, SicBoMove>;

export function table(
  incidents: Incident[] = [],
  house: Partial<House> = {},
  more: Partial<Scenario> = {},
  seed = 'test',
): Dealer {
  return new Player(
    sicBo,
    sicBo.start({ ...DEFAULT_HOUSE, ...house }, { extent: 'full', events: 'quiet', incidents, ...more }, seed),
  );
}

function asking(kind: string, voidRule: House['voidRule']) {
  const tables = Array.from({ length: 40 }, (_, i) => table(['void-request'], { voidRule }, {}, `ask${i}`));
  return tables.find(({ state }) => state.plan.request?.kind === kind)!.until((_, state) => state.request !== null);
}

/** The first table with real chips whose perfect round reaches a wanted move, stopped just before it. */
export function withChips(
  wanted: Wanted<SicBoState, SicBoMove>,
  incidents: Incident[] = [],
  house: Partial<House> = {},
): Dealer {
  for (let i = 0; i < 500; i++) {
    const dealer = table(incidents, house, { chips: 'real' }, `chips${i}`);
    if (dealer.playTo(wanted)) return dealer;
  }
  throw new Error('No seed reaches that move.');
}

/** About to pay even money on one black chip: a bet that was cut back to its limit. */
export function payingBlack(): Dealer {
  const isBlack = (state: SicBoState, spot: string) =>
    betStack(
      state,
      state.bets.find((bet) => bet.spot === spot)!,
    ).join() === '10000';
  return withChips(
    (move, state) => move.type === 'pay' && move.sum === 10_000 && isBlack(state, move.spot),
    ['over-limit'],
  );
}

export const inGreens = (it: Dealer) => ({ ...it.next, chips: [2500, 2500, 2500, 2500] }) as SicBoMove;
const lastOf = (type: string) => (move: SicBoMove, state: SicBoState) =>
  move.type === type && sicBo.due(sicBo.step(state, { ...move, at: state.clock }))[0]!.type === 'bell';

const calls = (call: string) => (move: SicBoMove) => move.type === 'call' && move.call === call;
export const call = (name: (typeof CALLS)[number]) => ({ type: 'call', call: name }) as const;
export const spot = (dealer: Dealer) => (dealer.next as { spot: string }).spot;
const press = { type: 'press' } as const;

// prettier-ignore
export const SLIPS: [string, string, () => Dealer][] = [
  ['covering with a winner unpaid', 'winner-unpaid', () => table(['unpaid-winner']).do({ type: 'cover' })],
  ['finishing with a winner unpaid', 'winner-unpaid', () => table().until('pay').do({ type: 'finish' })],
  ['a clasp left open', 'clasp-open', () => table().through('clasp').do(press)],
  ['shaking uncovered', 'shaken-uncovered', () => table().do(press)],
  ['two presses', 'too-few-presses', () => table().until('press').do(press, press, call('place-bets'))],
  ['opening before the shake', 'opened-early', () => table().until('press').do(call('place-bets'))],
  ['a bet over its limit', 'over-limit', () => table(['over-limit']).until('refuse').do({ type: 'bell' })],
  ['no bell', 'no-bell', () => table().until('bell').do(call('opening'))],
  ['no call', 'call-missed', () => table().through('bell').do({ type: 'lift-lid' })],
  ['no announcement', 'call-missed', () => table().until('announce').do(table().until('key').next)],
  ['a bet after the bell', 'late-bet', () => table(['late-bet']).through('bell').do(call('opening'), { type: 'lift-lid' })],
  ['shaking with bets down', 'shaken-again', () => table().until('bell').do(press)],
  ['lifting the lid before the betting', 'lid-early', () => table().until(calls('place-bets')).do({ type: 'lift-lid' })],
  ['reading a bad throw', 'bad-throw-read', () => table(['bad-throw']).until(calls('void')).do((it) => ({ type: 'key', faces: it.state.dome.dice.faces }))],
  ['voiding a good one', 'good-throw-voided', () => table().until('announce').do(call('void'))],
  ['a withdrawal allowed under the 2004 rule', 'void-rule', () => asking('withdraw', '2004').do((it) => ({ type: 'allow', spot: spot(it) }))],
  ['a move refused under the 2004 rule', 'void-rule', () => asking('move', '2004').do((it) => ({ type: 'refuse', spot: spot(it) }))],
  ['a smaller bet refused under the 2006 rule', 'void-rule', () => asking('reduce', '2006').do((it) => ({ type: 'refuse', spot: spot(it) }))],
  ['a triple announced as Small or Big', 'wrong-announcement', () => table(['triple']).until('announce').do((it) => ({ ...it.next, size: 'big' }) as SicBoMove)],
  ['other dice keyed', 'wrong-key', () => table(['triple']).until('key').do({ type: 'key', faces: [1, 2, 3] })],
  ['settling in the dark', 'settled-early', () => table().until('key').do((it) => ({ type: 'take', spot: it.state.bets[0]!.spot }))],
  ['taking a winner', 'winner-taken', () => table().until('pay').do((it) => ({ type: 'take', spot: spot(it) }))],
  ['leaving a loser', 'loser-left', () => table().until('take').do({ type: 'finish' })],
  ['paying before the losers are cleared', 'paid-early', () => table().until('take').do(table().until('pay').next)],
  ['paying Small or Big on a triple', 'loser-paid', () =>
    table(['triple']).until('take').do((it) => { const bet = it.state.bets.find((each) => /^(small|big)$/.test(each.spot))!; return { type: 'pay', spot: bet.spot, sum: bet.sum }; })],
  ['the wrong amount', 'wrong-pay', () => table().until('pay').do((it) => ({ type: 'pay', spot: spot(it), sum: 25 }))],
  ['a winner not pointed out', 'wrong-winners', () => table([], {}, { extent: 'point' }).do({ type: 'point', spots: ['big'] })],
  ['a mixed bet not restacked', 'not-restacked', () => withChips(lastOf('restack')).do({ type: 'bell' }, call('opening'), { type: 'lift-lid' })],
  ['black not called', 'high-chip-call', () =>
    withChips(lastOf('in-action'), ['over-limit'], { callHighChips: true }).do({ type: 'bell' }, call('opening'), { type: 'lift-lid' })],
  ['a pay tossed', 'tossed-chips', () => withChips('pay').do((it) => ({ ...it.next, placed: 'tossed' }) as SicBoMove)],
  ['black paid in green', 'conversion', () => payingBlack().do(inGreens)],
  ['the bell before the betting', 'needless-call', () => table().do({ type: 'bell' })],
];

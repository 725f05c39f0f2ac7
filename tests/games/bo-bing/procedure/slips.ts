import { HOUSES } from '../../../../src/games/bo-bing/procedure/house';
import { boBing, type BoBingMove } from '../../../../src/games/bo-bing/procedure/phases';
import type { Incident, Scenario } from '../../../../src/games/bo-bing/procedure/scenario';
import type { BoBingState } from '../../../../src/games/bo-bing/procedure/state';
import { Player } from '../../../engine/player';

export type Referee = Player<BoBingState, BoBingMove>;

export function game(house: keyof typeof HOUSES, incidents: Incident[] = [], more: Partial<Scenario> = {}): Referee {
  return new Player(
    boBing,
    boBing.start(HOUSES[house], { extent: 'short', events: 'quiet', incidents, ...more }, 'test'),
  );
}

export const full = (house: keyof typeof HOUSES, incidents: Incident[] = [], more: Partial<Scenario> = {}) =>
  game(house, incidents, { extent: 'full', ...more });
export const due = (referee: Referee) => (referee.next as { player: number }).player;
export const other = (type: 'pass' | 'crown' | 'forfeit' | 'gift' | 'register') => (referee: Referee) => ({
  type,
  player: (due(referee) + 2) % referee.state.players.length,
});
export const passOn = (referee: Referee) =>
  ({ type: 'pass', player: (referee.state.bowl!.player + 1) % referee.state.players.length }) as const;
export const passes = (referee: Referee) =>
  referee.actions.flatMap((action) => (action.type === 'pass' ? [action.player] : []));
export const callsThrowOff = (move: BoBingMove) => move.type === 'call' && move.call === 'throw-off';

// prettier-ignore
export const SLIPS: [string, string, () => Referee][] = [
  ['starting with eleven', 'started-early', () => full('tournament').do({ type: 'pass', player: 0 })],
  ['the opening throw not the eldest’s', 'wrong-starter', () => full('traditional').do(other('pass'))],
  ['a miscount', 'wrong-starter', () => full('traditional').through('pass').do(other('pass'))],
  ['the wrong player next', 'wrong-turn', () => game('traditional').do(other('pass'))],
  ['no call', 'call-missed', () => full('traditional', [], { firstThrow: 'nothing' }).until('call').do(passOn)],
  ['a sijin called nothing', 'wrong-call', () => full('traditional', [], { firstThrow: 'sijin' }).until('call').do({ type: 'call', call: 'nothing' })],
  ['a good throw called out', 'wrong-call', () => full('traditional', [], { firstThrow: 'erju' }).until('call').do({ type: 'call', call: 'void' })],
  ['a die out not seen', 'void-missed', () => game('traditional', ['die-out']).until('call').do({ type: 'call', call: 'yixiu' })],
  ['the wrong prize', 'wrong-prize', () => full('traditional', [], { firstThrow: 'erju' }).until('award').do((it) => ({ type: 'award', prize: 'yixiu', player: due(it) }))],
  ['golden flowers without its duitang', 'prize-missed', () => full('traditional', ['extra-prize']).until('award').do(passOn)],
  ['the wrong holder', 'wrong-holder', () => game('traditional', ['challenge']).until('crown').do(other('crown'))],
  ['a first zhuangyuan not held', 'wrong-holder', () => full('traditional', [], { firstThrow: 'zhuangyuan' }).until('crown').do(passOn)],
  ['a third empty turn let go', 'wrong-forfeit', () => game('tournament', ['forfeit']).until('forfeit').do(passOn)],
  ['a forfeit in the traditional game', 'wrong-forfeit', () => game('traditional').do(other('forfeit'))],
  ['ending with prizes left', 'wrong-end', () => game('traditional').do({ type: 'end' })],
  ['playing on after the end', 'wrong-end', () => game('traditional').until('end').do(passOn)],
  ['ending with no throw-off', 'wrong-end', () => game('tournament', ['no-zhuangyuan']).until(callsThrowOff).do({ type: 'end' })],
  ['the wrong first pick', 'wrong-gift', () => game('tournament').until('gift').do(other('gift'))],
  ['the wrong winner', 'wrong-winner', () => game('tournament').until('register').do(other('register'))],
  ['a call with no throw', 'needless-call', () => game('traditional').do({ type: 'call', call: 'erju' })],
];

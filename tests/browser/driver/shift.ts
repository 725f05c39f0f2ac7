import { chipsOf } from '../../../src/felt/chips/layout/piles';
import { shift } from '../../../src/felt/geometry';
import type { PaiGowState } from '../../../src/games/pai-gow/procedure/state';
import { isShiftMove, shiftGame, type AnyMove } from '../../../src/games/pai-gow/shift/procedure';
import type { ShiftState } from '../../../src/games/pai-gow/shift/procedure/state';
import type { Finger } from './finger';
import type { GameDriver } from './game-driver';
import { PAI_GOW_DRIVER } from './pai-gow';
import { pullChips } from './pai-gow-chips';

/** Carries a thing to the felt in front of a player, which lies between them and the dealer's rack. */
async function deliver(finger: Finger, id: string, place: number | null | undefined): Promise<void> {
  const [from, player, rack] = [await finger.at(id), await finger.at(`player-${place}`), await finger.at('chip-10000')];
  const far = Math.hypot(rack.x - player.x, rack.y - player.y);
  await finger.stroke([from, shift(player, ((rack.x - player.x) * 125) / far, ((rack.y - player.y) * 125) / far)]);
}

async function circle(finger: Finger, id: string): Promise<void> {
  const at = await finger.at(id);
  await finger.stroke([shift(at, 70, 0), shift(at, 0, 60), shift(at, -70, 0), shift(at, 0, -60), shift(at, 70, 0)]);
}

/** Works a shift, and hands the moves of its rounds to Pai Gow's driver. */
export const SHIFT_DRIVER: GameDriver<PaiGowState, AnyMove> = {
  ...PAI_GOW_DRIVER,
  game: shiftGame,
  async gesture(move, turn) {
    if (!isShiftMove(move)) return PAI_GOW_DRIVER.gesture(move, turn);
    const { finger, page } = turn;
    const { job, dealerBet } = (turn.state as ShiftState).shift;
    const incoming = dealerBet ? 'dealer-bet' : `incoming-${job?.incoming?.chips[0]}`;
    switch (move.type) {
      case 'clear-hands':
        return finger.flick('hands', -70, 0);
      case 'announce':
        return finger.press(`[data-call="${move.call}"]`);
      case 'call-change':
        return finger.tap('change', ...[...String(move.sum / 100)].map((digit) => `key-${digit}`), 'key-call');
      case 'tell':
        return finger.choose(`player-${move.place}`, move.words);
      case 'report':
        return finger.choose(`player-${move.place}`, 'report');
      case 'spread-cash':
        return finger.flick('cash', 80, 0);
      case 'drop-cash':
        return finger.drag('cash', 'slot');
      case 'bring-out':
        return pullChips(finger, page, chipsOf(move));
      case 'prove':
        return finger.flick(move.pile === 'outgoing' ? move.pile : incoming, 60, 0);
      case 'hand-over':
        return job?.security ? finger.drag('outgoing', 'guard') : deliver(finger, 'outgoing', job?.place);
      case 'give-back':
        return deliver(finger, incoming, job?.place);
      case 'rack':
        return finger.drag(`incoming-${move.chip}`, `chip-${move.tube}`);
      case 'count-tube':
        return finger.tap(`chip-${move.chip}`);
      case 'tap-tip':
      case 'take-dealer-bet':
        return finger.drag(incoming, 'chip-10000');
      case 'box-tip':
        return finger.drag(incoming, 'tip-box');
      case 'pay-dealer-bet':
        await pullChips(finger, page, dealerBet?.chips ?? []);
        return finger.drag('sum', 'dealer-bet');
      case 'sign':
        return finger.drag('pen', `paper-${move.paper}`);
      case 'file':
        return finger.drag(`paper-${move.paper}`, { box: 'slot', rack: 'chip-10000', security: 'guard' }[move.to]);
      case 'spread-deck':
        return finger.flick('new-deck', 110, 0);
      case 'wash-deck':
        return circle(finger, 'new-deck');
      case 'stack-deck':
        return finger.flick('new-deck', 0, 90);
      case 'bag-deck':
        return finger.drag('new-deck', 'bag');
      case 'leave':
        return finger.stroke([await finger.at('hands'), shift(await finger.at('tip-box'), 0, -140)]);
      case 'tap-shoulder':
        return finger.tap('relief');
      case 'check-limits':
        return finger.tap('sign');
      default:
        throw new Error(`No right shift has the move ${move.type}.`);
    }
  },
};

import { pointBetween, shift } from '../../../src/felt/geometry';
import { dealsCardByCard, usesDice } from '../../../src/games/pai-gow/procedure/method';
import { paiGow, type MoveOf, type PaiGowMove } from '../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../src/games/pai-gow/procedure/state';
import { formatCard } from '../../../src/games/pai-gow/rules/cards';
import { stakeId } from '../../../src/games/pai-gow/table/selectors';
import { setUp } from '../../../src/games/pai-gow/ui/round/set-up';
import { countOut } from '../../games/pai-gow/table/menus';
import { handleChips } from './pai-gow-chips';
import { dealingGesture, dealRound } from './pai-gow-dealing';
import type { Finger } from './finger';
import type { GameDriver } from './game-driver';

/** Confirms the chips that are counted out: by the tray's button, or by carrying them where it is not aimed. */
export async function spend(
  finger: Finger,
  state: PaiGowState,
  move: MoveOf<'pay' | 'commission' | 'house-bet'>,
): Promise<void> {
  const { bank, showing } = state;
  if (move.type === 'commission')
    return move.place === bank?.place ? finger.drag('sum', 'marker') : finger.tap('commission');
  const carried = move.type === 'pay' && move.bet && (move.bet !== 'fortune' || showing !== move.place);
  return carried ? finger.drag('sum', stakeId(move)) : finger.tap('pay');
}

async function sweep(finger: Finger, slots: readonly number[]): Promise<void> {
  if (slots.length === 1) return finger.tap(`stack-${slots[0]}`);
  const [left, right] = [await finger.at('stack-0'), await finger.at('stack-6')];
  const turns = slots.filter((slot, i) => i === 0 || i === slots.length - 1 || slot === slots[i + 1]);
  const past = (slot: number): number => (slot % 6 === 0 ? Math.sign(slot - 3) * finger.wobble * 2 : 0);
  await finger.stroke(turns.map((slot) => shift(pointBetween(left, right, slot / 6), past(slot), 0)));
}

async function shake(finger: Finger, run: readonly PaiGowMove[]): Promise<void> {
  const from = await finger.at('cup');
  const shakes = run.flatMap((move) => (move.type === 'shake' ? [shift(from, -20, -80), from] : []));
  const last = run.at(-1);
  const onto = last?.type === 'put-away' ? 'saucer' : last?.type === 'hand-cup' && `place-${last.place}`;
  await finger.stroke([from, ...shakes, ...(onto ? [await finger.at(onto)] : [])]);
}

export const PAI_GOW_DRIVER: GameDriver<PaiGowState, PaiGowMove> = {
  game: paiGow,
  setUp,
  usual: { shuffle: 'hand', extent: 'full', way: 'las-vegas', players: '3' },
  joins: (first, { type }) =>
    first.type === 'deal'
      ? type === 'deal'
      : first.type === 'shake' && ['shake', 'set-down', 'put-away', 'hand-cup'].includes(type),
  async gesture(move, { finger, page, state, run }) {
    switch (move.type) {
      case 'shuffle':
        if (move.move === 'riffle') return finger.flick('deck', 70, 0);
        if (move.move === 'strip') return finger.flick('deck', 0, 60);
        await finger.choose('deck', move.move);
        return page.keyboard.press('Escape');
      case 'cut':
        return finger.flick('deck', 0, -50);
      case 'spread':
        return finger.flick('deck', 70, 0);
      case 'discard':
        return finger.drag('deck', 'holder');
      case 'push':
        return finger.flick(`stack-${move.slot}`, 0, -42);
      case 'turn':
        return finger.flick(`stack-${move.slot}`, -40, 10);
      case 'square':
        return finger.flick(`stack-${move.slot}`, 0, 40);
      case 'set-down':
        return finger.flick('cup', -40, 0);
      case 'lift-lid':
        return finger.flick('lid', 30, -60);
      case 'cover':
        return finger.drag('lid', 'cup');
      case 'put-away':
        return finger.drag('cup', 'saucer');
      case 'load':
        return finger.drag('deck', 'machine');
      case 'press':
        return finger.tap('button');
      case 'call':
        return finger.press(`[data-call="${move.call}"]`);
      case 'call-number':
        await finger.tap(usesDice(state) ? 'dice' : 'display');
        return finger.press(`[data-key="${move.number}"]`);
      case 'deliver':
        return finger.drag(`stack-${move.slot}`, `place-${move.place}`);
      case 'deliver-packet':
        return finger.drag('packet', `place-${move.place}`);
      case 'refuse':
        return finger.choose(`bet-${move.place}`, 'refuse');
      case 'restack':
        return finger.flick(`bet-${move.place}`, 0, -50);
      case 'in-action':
        return finger.choose(`bet-${move.place}`, move.type);
      case 'collect':
        return finger.drag(`hand-${move.place}`, 'holder');
      case 'gather':
        return finger.drag('hand-0', 'holder');
      case 'open':
        return finger.flick(`hand-${move.place}`, 0, move.place === 0 ? -50 : 50);
      case 'set':
        for (const card of move.low) await finger.tap(`card-${formatCard(card)}`);
        return finger.tap('set');
      case 'take':
        return finger.drag(stakeId(move), 'chip-500');
      case 'pool':
        return finger.drag(stakeId(move), 'pool');
      case 'tie':
        return move.bet ? finger.choose(stakeId(move), 'tie') : finger.tap('push');
      case 'lock-in':
        return finger.tap('lock-in');
      case 'rack-sensor':
        return finger.drag(`sensor-${move.place}`, 'chip-500');
      case 'refuse-side':
        return finger.choose(stakeId(move), 'refuse-side');
      case 'pay':
      case 'commission':
      case 'house-bet':
        if (state.chips) return handleChips(finger, page, state, move);
        for (const id of countOut(move.sum)) await finger.tap(id);
        return spend(finger, state, move);
      case 'allow-bank':
        return finger.drag('marker', `request-${move.place}`);
      case 'refuse-bank':
        return finger.flick(`request-${move.place}`, 0, -50);
      case 'offer-cut':
        return finger.drag('deck', 'marker');
      case 'hand-cup':
        return finger.drag('cup', `place-${move.place}`);
      case 'stop':
        return finger.flick('reach', 0, 40);
      case 'ask-wait':
        return finger.flick(`player-${move.place}`, 0, 40);
      case 'help':
        return finger.drag(`hand-${move.place}`, 'hand-0');
      case 'move-bank':
        return finger.drag(`hand-${state.bank?.place}`, 'hand-0');
      case 'clear-pool':
        return finger.drag('pool', 'marker');
      case 'count':
        return finger.flick(`hand-${move.place}`, move.place > 3 ? 50 : -50, 0);
      case 'envy':
        return finger.drag('envy', `place-${move.place}`);
      case 'offer':
        return finger.drag(`hand-${move.from}`, `hand-${move.place}`);
      case 'load-shoe':
      case 'unload':
      case 'generate':
      case 'search':
      case 'remove-deck':
      case 'offer-bank':
        return dealingGesture(finger, state, move);
      case 'deal':
        return (dealsCardByCard(state) ? dealRound : sweep)(
          finger,
          run.flatMap((each) => (each.type === 'deal' ? [each.slot] : [])),
        );
      case 'shake':
        return shake(finger, run);
      case 'wait':
        return;
    }
  },
};

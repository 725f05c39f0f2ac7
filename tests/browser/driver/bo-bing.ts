import { boBing, type BoBingMove } from '../../../src/games/bo-bing/procedure/phases';
import type { BoBingState } from '../../../src/games/bo-bing/procedure/state';
import { setUp } from '../../../src/games/bo-bing/ui/round/set-up';
import type { GameDriver } from './game-driver';

const CARRIED = { pass: 'bowl', crown: 'zhuangyuan', gift: 'gifts' };

export const BO_BING_DRIVER: GameDriver<BoBingState, BoBingMove> = {
  game: boBing,
  setUp,
  usual: { extent: 'short' },
  realTime: true,
  async gesture(move, { finger }) {
    switch (move.type) {
      case 'wait':
        return;
      case 'call':
        return finger.press(`[data-call="${move.call}"]`);
      case 'end':
        return finger.tap('gong');
      case 'forfeit':
      case 'register':
        return finger.choose(`player-${move.player}`, move.type);
      default:
        return finger.drag(move.type === 'award' ? `prize-${move.prize}` : CARRIED[move.type], `player-${move.player}`);
    }
  },
};

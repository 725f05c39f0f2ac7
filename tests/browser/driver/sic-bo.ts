import { chipsFor } from '../../../src/engine/money';
import { sicBo, type SicBoMove } from '../../../src/games/sic-bo/procedure/phases';
import type { SicBoState } from '../../../src/games/sic-bo/procedure/state';
import { setUp } from '../../../src/games/sic-bo/ui/round/set-up';
import type { GameDriver } from './game-driver';

export const SIC_BO_DRIVER: GameDriver<SicBoState, SicBoMove> = {
  game: sicBo,
  setUp,
  usual: {},
  async gesture(move, { finger, page, state, onReady }) {
    switch (move.type) {
      case 'wait':
        return;
      case 'call':
        return finger.press(`[data-call="${move.call}"]`);
      case 'cover':
        return finger.drag('lid', 'dome');
      case 'lift-lid':
        return finger.drag('lid', 'bell');
      case 'clasp':
        return finger.tap(`clasp-${move.side}`);
      case 'press':
        return finger.tap('shaker');
      case 'bell':
      case 'finish':
      case 'allow':
        return finger.tap(move.type);
      case 'refuse':
        if (state.request) return finger.tap('refuse');
        return finger.stroke([
          await finger.at(`bet-${move.spot}`),
          { x: 300, y: (await page.locator('.stage').boundingBox())!.y + 10 },
        ]);
      case 'take':
        return finger.drag(`bet-${move.spot}`, 'chip-500');
      case 'announce':
      case 'key':
        await finger.tap(move.type, ...move.faces.map((face) => `pad-face-${face}`));
        if ('total' in move) await finger.tap(`pad-sum-${move.total}`, `pad-size-${move.size}`);
        await onReady(move);
        return finger.tap('pad-confirm');
      case 'pay':
        await finger.tap(...chipsFor(move.sum).map((chip) => `chip-${chip}`));
        await onReady(move);
        return finger.drag('sum', `bet-${move.spot}`);
      case 'point':
        await finger.tap(...move.spots.map((spot) => `spot-${spot}`));
        await onReady(move);
        return finger.tap('point');
    }
  },
};

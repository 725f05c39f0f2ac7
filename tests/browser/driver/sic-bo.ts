import type { Page } from '@playwright/test';
import type { ChipStack } from '../../../src/engine/chips';
import { chipsFor } from '../../../src/engine/money';
import { riseFor } from '../../../src/felt/chips/layout/gauge';
import { pullsFor } from '../../../src/felt/chips/strokes';
import { shift } from '../../../src/felt/geometry';
import { usualPay } from '../../../src/games/sic-bo/procedure/chips';
import { sicBo, type SicBoMove } from '../../../src/games/sic-bo/procedure/phases';
import { betAt, type SicBoState } from '../../../src/games/sic-bo/procedure/state';
import { layOut } from '../../../src/games/sic-bo/table/layout/layout';
import { setUp } from '../../../src/games/sic-bo/ui/round/set-up';
import type { Finger } from './finger';
import type { GameDriver } from './game-driver';

async function pull(finger: Finger, page: Page, chips: ChipStack): Promise<void> {
  const { width, height } = (await page.locator('canvas').boundingBox())!;
  for (const run of pullsFor(chips)) {
    const from = await finger.at(`chip-${run.chip}`);
    await finger.stroke(run.count === 1 ? [from] : [from, shift(from, 0, -riseFor(run) * layOut(width, height).unit)]);
  }
}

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
      case 'restack':
      case 'in-action':
      case 'ask-convert':
        return finger.choose(`bet-${move.spot}`, move.type);
      case 'pay':
        if (state.chips) await pull(finger, page, move.chips ?? usualPay(state, betAt(state, move.spot)!, move.sum));
        else await finger.tap(...chipsFor(move.sum).map((chip) => `chip-${chip}`));
        await onReady(move);
        return finger.drag('sum', `bet-${move.spot}`);
      case 'point':
        await finger.tap(...move.spots.map((spot) => `spot-${spot}`));
        await onReady(move);
        return finger.tap('point');
    }
  },
};

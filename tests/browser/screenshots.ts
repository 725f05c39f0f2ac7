import { test } from '@playwright/test';
import type { PaiGowMove } from '../../src/games/pai-gow/procedure/phases';
import { DEALER, placeBeingSet, type PaiGowState } from '../../src/games/pai-gow/procedure/state';
import { formatCard } from '../../src/games/pai-gow/rules/cards';
import { countOut } from '../games/pai-gow/table/menus';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { spend } from './driver/pai-gow';
import { RoundInPage, type Query } from './driver/round-in-page';
import { camera, SIZES } from './support/camera';

// Photographs every step of a round, to be looked at. It checks nothing but that the round can be dealt.
//   npx playwright test --config tests/browser/screenshots.config.ts [--grep 1180x820]

const SCALE = Number(process.env.DRAGON_HEAD_SCALE ?? 2);
const ROUNDS: Readonly<Record<string, Query>> = {
  hand: { seed: 'gallery', players: '5', incidents: 'bad-throw' },
  machine: { seed: 'gallery', shuffle: 'machine', players: '6' },
  banked: {
    seed: 'gallery',
    players: '5',
    bank: 'player',
    incidents: 'bank-ineligible,named-head,bad-throw,lid-reach,banker-early,banker-foul',
  },
  'co-banked': { seed: 'shared', shuffle: 'machine', players: '6', bank: 'co-bank', side: 'fortune' },
  'side-bets': {
    seed: 'gallery',
    shuffle: 'machine',
    players: '5',
    side: 'both',
    incidents: 'envy',
    fortune: 'four-of-a-kind',
  },
  'dice-incidents': { seed: 'dice', players: '4', incidents: 'card-exposed,die-out,die-touched,new-bet,help,fold' },
  jam: { seed: 'jam', shuffle: 'machine', variant: 'face-up', incidents: 'jam,four-three' },
  miscount: { seed: 'count', shuffle: 'machine', extent: 'deal', incidents: 'machine-count' },
};

/** Moves that look alike share a name, and only the first of them is photographed. */
function stepOf(move: PaiGowMove, state: PaiGowState): string {
  if (move.type === 'call') return move.call === 'floor' ? `floor-${state.actions}` : move.call;
  const whose = 'bet' in move ? `-${move.bet}` : 'place' in move && move.place === 0 && state.bank ? '-house' : '';
  const other = move.type === 'set' && placeBeingSet(state) !== DEALER ? '-other' : '';
  return `${move.type}${whose}${other}${state.delivered === 4 ? '-halfway' : ''}`;
}

for (const [width, height] of SIZES) {
  test.describe(`${width}x${height}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: width > 1500 ? 1 : SCALE });
    for (const [round, query] of Object.entries(ROUNDS)) {
      test(`${round} round`, async ({ page }) => {
        const table = await RoundInPage.open(page, { mode: 'guided', ...query });
        const dealer = new Dealer(table, await Touch.on(page));
        const shoot = camera(page, `${width}x${height}-${round}`);
        for (let run = table.dueTogether(); run[0]; run = table.dueTogether()) {
          const [move] = run;
          const step = stepOf(move, table.state);
          await shoot(step);
          if (step === 'pay-fortune') {
            await dealer.tap('pays');
            await shoot('pay-table');
            await dealer.tap('board');
          }
          if (move.type === 'set' || 'sum' in move) {
            const taps = move.type === 'set' ? move.low.map((card) => `card-${formatCard(card)}`) : countOut(move.sum);
            for (const id of taps) await dealer.tap(id);
            await shoot(`${step}-ready`);
            await (move.type === 'set' ? dealer.tap('set') : spend(dealer, table.state, move));
            table.note(move);
          } else await dealer.make(...run);
        }
        await table.expectScore(100);
        await shoot('scorecard');
      });
    }
  });
}

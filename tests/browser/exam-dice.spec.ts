import type { Page } from '@playwright/test';
import { verifyResult } from '../../src/certify/attempt/result';
import type { Exam } from '../../src/certify/exam/exam';
import { gameForItem } from '../../src/engine/exam';
import type { RoundState } from '../../src/engine/game';
import type { GameDefinition } from '../../src/engine/game-definition';
import { playPerfectly } from '../../src/engine/round';
import { DEFAULT_HOUSE as BO_BING_HOUSE } from '../../src/games/bo-bing/procedure/house';
import { DEFAULT_HOUSE as SIC_BO_HOUSE } from '../../src/games/sic-bo/procedure/house';
import { BO_BING, examOf, SIC_BO } from '../certify/attempts';
import { Dealer } from './driver/dealer';
import { Touch } from './driver/hand';
import { RoundInPage } from './driver/round-in-page';
import { Candidate, linkTo } from './support/candidate';
import { expect, test } from './support/test';

type Deal = (state: RoundState, moves: readonly unknown[], touch: Touch) => Promise<void>;

async function pass(page: Page, exam: Exam, definition: GameDefinition, deal: Deal): Promise<void> {
  await page.clock.install();
  await page.goto(linkTo(exam, { name: '陈伟', badge: '8' }));
  const [candidate, touch] = [await Candidate.at(page, exam), await Touch.on(page)];
  await candidate.begin();
  const paper = definition.examiner.generateItems(exam.blueprint, exam.house, (await candidate.seed()).split('/')[0]!);
  for (const item of paper) {
    expect(await candidate.seed()).toBe(item.seed);
    const game = gameForItem(definition.game, item);
    const start: RoundState & { whole?: RoundState } = game.start(exam.house, item.scenario, item.seed);
    const moves = playPerfectly(game, start).actions.map(({ at: _at, ...move }) => move);
    await deal(start.whole ?? start, moves, touch);
    await candidate.onward(item.seed);
  }
  await candidate.expectResult('passed', 100);
  const file = JSON.parse((await candidate.saveResult()).buffer.toString()) as unknown;
  expect(verifyResult(file, definition).result.outcomes).toHaveLength(paper.length);
}

test('a Sic Bo exam is passed by touch', async ({ page }) => {
  const exam = examOf({ counts: { round: 1, winners: 1, payouts: 2 }, incidents: [] }, SIC_BO, SIC_BO_HOUSE);
  await pass(page, exam, SIC_BO, async (state, moves, touch) => {
    const dealer = new Dealer(RoundInPage.join(page, state, 'sic-bo'), touch);
    for (const move of moves) await dealer.make(move);
  });
});

test('a Bo Bing exam of quick items is passed by touch', async ({ page }) => {
  const exam = examOf({ counts: { short: 0, throws: 2, leads: 2 }, incidents: [] }, BO_BING, BO_BING_HOUSE);
  await pass(page, exam, BO_BING, async (state, moves, touch) => {
    // The page counts actions from where the candidate takes over.
    const referee = new Dealer(RoundInPage.join(page, { ...state, actions: 0 }, 'bo-bing'), touch);
    for (const move of moves) await referee.make(move);
  });
});

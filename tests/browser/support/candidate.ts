import { expect, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import type { Exam } from '../../../src/certify/exam/exam';
import { packExam } from '../../../src/certify/exam/packed-exam';
import { judgeAttempt } from '../../../src/certify/grading/judge-attempt';
import type { Identity } from '../../../src/certify/people/identity';
import { gameForItem, type ExamItem } from '../../../src/engine/exam';
import { DOUBLE_TAP_MS } from '../../../src/felt/touch-limits';
import type { House } from '../../../src/games/pai-gow/procedure/house';
import { paiGow, type PaiGowMove } from '../../../src/games/pai-gow/procedure/phases';
import type { Scenario } from '../../../src/games/pai-gow/procedure/scenario';
import type { PaiGowState } from '../../../src/games/pai-gow/procedure/state';
import { attemptAt, PAI_GOW } from '../../certify/attempts';
import { wrongSetting } from '../../certify/dealers/pai-gow';
import { Dealer } from '../driver/dealer';
import { Touch } from '../driver/hand';
import { RoundInPage } from '../driver/round-in-page';

export const QUICK = '?renderer=canvas&animate=0';

export function linkTo(exam: Exam, who?: Identity): string {
  return `./${QUICK}#/exam/${packExam(exam, who)}`;
}

/** Sits a Pai Gow exam by touch. Whole rounds need `page.clock.install()` first, to skip the players' waits. */
export class Candidate {
  /** The seeds of the hands that were set wrong. The second looks follow from them. */
  private readonly missed: string[] = [];

  private constructor(
    readonly page: Page,
    private readonly hand: Touch,
    private readonly exam: Exam,
  ) {}

  static async at(page: Page, exam: Exam): Promise<Candidate> {
    return new Candidate(page, await Touch.on(page), exam);
  }

  /** Goes from the cover page to the first item. `who` is for a cover that asks. */
  async begin(who?: Identity): Promise<void> {
    if (who) {
      await this.page.locator('[name=name]').fill(who.name);
      await this.page.locator('[name=badge]').fill(who.badge);
    }
    await this.page.locator('[data-begin]').tap();
    await this.seed();
  }

  /** The seed of the item on the table, once it can be touched. */
  async seed(): Promise<string> {
    return (await this.page.locator('.play[data-actions]').getAttribute('data-seed'))!;
  }

  private itemsOf(seed: string): readonly ExamItem[] {
    const sitting = seed.split('/')[0]!;
    if (!seed.includes('/look/'))
      return PAI_GOW.examiner.generateItems(this.exam.blueprint, this.exam.house as House, sitting);
    const attempt = attemptAt(this.exam, sitting, PAI_GOW, (due, _, state) =>
      due.type === 'set' && this.missed.includes(state.seed) ? wrongSetting(state.whole) : undefined,
    );
    return judgeAttempt(attempt, PAI_GOW).items;
  }

  /** A dealer for the item on the table, which must not have been begun. `items` is for an attempt begun elsewhere. */
  async dealer(items?: readonly ExamItem[]): Promise<{ dealer: Dealer; table: RoundInPage; item: ExamItem<Scenario> }> {
    const seed = await this.seed();
    const house = this.exam.house as House;
    const item = (items ?? this.itemsOf(seed)).find((each) => each.seed === seed) as ExamItem<Scenario>;
    const start = gameForItem(PAI_GOW.game, item).start(house, item.scenario, seed) as PaiGowState & {
      whole?: PaiGowState;
    };
    const table = RoundInPage.join(this.page, start.whole ?? start);
    return { dealer: new Dealer(table, this.hand), table, item };
  }

  /** Does the item on the table, and goes on to whatever follows. `misset` is for a house-way hand. */
  async item(how: 'right' | 'misset' = 'right'): Promise<void> {
    const { dealer, table, item } = await this.dealer();
    if (how === 'misset') this.missed.push(item.seed);
    if (!item.span || item.kind === 'episode') await dealer.dealUntil();
    else await dealer.make(how === 'misset' ? wrongSetting(table.state) : (paiGow.due(table.state)[0] as PaiGowMove));
    await this.onward(item.seed);
  }

  /** Waits for the item with this seed to give way to the next, or to the result. */
  async onward(seed: string): Promise<void> {
    const moved = `.play:not([data-seed="${seed}"]), [data-score]`;
    await this.page.locator(`${moved}, [data-card=next]`).first().waitFor();
    if (await this.page.locator('[data-card=next]').isVisible()) {
      await this.page.locator('[data-go-on]').tap();
      // The next thing to touch may lie where the button was, and the table would take that for a double tap.
      await setTimeout(DOUBLE_TAP_MS + 20);
    }
    await this.page.locator(moved).first().waitFor();
  }

  /** Does every item that is left, rightly. */
  async finish(): Promise<void> {
    await this.page.locator('.play[data-actions], [data-score]').first().waitFor();
    while (!(await this.page.locator('[data-score]').isVisible())) await this.item();
  }

  async expectResult(standing: 'passed' | 'failed' | 'abandoned', score: number): Promise<void> {
    await expect(this.page.locator(`[data-exam=${standing}] [data-score]`)).toHaveText(String(score));
  }

  /** Saves the result's file. */
  async saveResult(): Promise<{ name: string; mimeType: string; buffer: Buffer }> {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.page.locator('[data-save-result]').tap(),
    ]);
    return {
      name: download.suggestedFilename(),
      mimeType: 'application/json',
      buffer: await readFile(await download.path()),
    };
  }
}

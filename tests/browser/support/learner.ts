import { expect, type Page } from '@playwright/test';
import { dealExercise } from '../../../src/engine/course';
import { excerpt } from '../../../src/engine/excerpt';
import { playPerfectly } from '../../../src/engine/round';
import { course } from '../../../src/games/pai-gow/course/course';
import type { Make } from '../../../src/games/pai-gow/course/exercises';
import { DEFAULT_HOUSE } from '../../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../../src/games/pai-gow/procedure/phases';
import { formatCard } from '../../../src/games/pai-gow/rules/cards';
import { wrongSetting } from '../../certify/dealers/pai-gow';
import { Dealer } from '../driver/dealer';
import { Touch } from '../driver/hand';
import { RoundInPage } from '../driver/round-in-page';

/** `mended` puts right an item that has just been mis-set. */
type How = 'right' | 'misset' | 'mended';

/** Does the item that is on the table by touch, in the default house. */
export class Learner {
  private constructor(
    private readonly page: Page,
    private readonly hand: Touch,
  ) {}

  static async at(page: Page): Promise<Learner> {
    return new Learner(page, await Touch.on(page));
  }

  async lessonItem(lesson: string, how: How = 'right'): Promise<void> {
    const { coached, alone } = course.lessons.find(({ id }) => id === lesson)!;
    await this.deal([...coached, ...alone][Number(await this.read('item-number'))]!, how);
  }

  /** Gives the skill that the item was chosen for. */
  async drillItem(how: How = 'right'): Promise<string> {
    const skill = await this.read('skill');
    await this.deal(course.skills.find(({ id }) => id === skill)!.exercise, how);
    return skill;
  }

  private async read(name: string): Promise<string> {
    await this.page.locator('.play[data-actions]').waitFor();
    return (await this.page.locator(`[data-${name}]`).getAttribute(`data-${name}`))!;
  }

  /** After a right answer, it waits for whatever comes next. */
  private async deal(make: Make, how: How): Promise<void> {
    const seed = await this.read('seed');
    const dealt = dealExercise(paiGow, DEFAULT_HOUSE, make, seed.split('.')[0]!)!;
    expect(dealt.seed).toBe(seed);
    const game = excerpt(paiGow, dealt.span);
    const start = game.start(dealt.house, dealt.scenario, seed);
    const dealer = new Dealer(RoundInPage.join(this.page, start.whole), this.hand);
    if (how === 'misset') return dealer.make(wrongSetting(start.whole));
    // The cards of a stopped setting stay in Low until they are tapped back.
    if (how === 'mended')
      for (const card of wrongSetting(start.whole).low) await dealer.tap(`card-${formatCard(card)}`);
    for (const { at: _at, ...move } of playPerfectly(game, start).actions) await dealer.make(move);
    if (how === 'mended') return;
    await this.page
      .locator(`.play:not([data-seed="${seed}"]), [data-card=done], [data-figure=right]`)
      .first()
      .waitFor();
  }
}

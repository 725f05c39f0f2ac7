import { expect, type Page } from '@playwright/test';
import { dealExercise } from '../../../src/engine/course';
import { excerpt } from '../../../src/engine/excerpt';
import { stream } from '../../../src/engine/random';
import { playPerfectly } from '../../../src/engine/round';
import { course } from '../../../src/games/pai-gow/course/course';
import type { Make } from '../../../src/games/pai-gow/course/exercises';
import type { PaiGowFigure } from '../../../src/games/pai-gow/course/figures';
import { DEFAULT_HOUSE } from '../../../src/games/pai-gow/procedure/house';
import { paiGow } from '../../../src/games/pai-gow/procedure/phases';
import { formatCard } from '../../../src/games/pai-gow/rules/cards';
import { setHand } from '../../../src/games/pai-gow/rules/house-way';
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

  /** Does the task that is on the screen. With `slip`, it first taps a wrong answer. */
  async task(lesson: string, slip = false): Promise<void> {
    const { page } = this;
    const read = async (name: string) => (await page.locator('.idea').getAttribute(`data-${name}`))!;
    const idea = course.lessons.find(({ id }) => id === lesson)!.ideas(DEFAULT_HOUSE)[Number(await read('idea'))]!;
    const task = idea.tasks?.[Number(await read('task-number'))]?.(stream(await read('task-seed'), 'task'));
    const figure = task?.figure as PaiGowFigure | undefined;
    if (task?.options) {
      for (const right of slip ? [false, true] : [true])
        await page.tap(`[data-option="${task.options.findIndex((option) => option.right === right)}"]`);
    } else if (figure?.kind === 'set' || figure?.kind === 'play') {
      if (figure.kind === 'play') await page.tap('[data-bet]');
      const { low } = setHand(
        figure.kind === 'set' ? figure.cards : figure.player,
        DEFAULT_HOUSE.way,
        DEFAULT_HOUSE.wheel,
      );
      for (const card of low) await page.tap(`[data-pick="${formatCard(card)}"]`);
      await page.tap('[data-split]');
    }
  }

  /** Does the ideas that are due, until the table or the lesson's end shows. */
  async ideas(lesson: string): Promise<void> {
    const { page } = this;
    await page.locator('.idea, .play[data-actions], [data-card=done]').first().waitFor();
    while (await page.locator('.idea').isVisible()) {
      await this.task(lesson);
      await page.tap('.idea [data-go-on]');
    }
  }

  async finishLesson(lesson: string): Promise<void> {
    for (await this.ideas(lesson); !(await this.page.locator('[data-card=done]').isVisible()); await this.ideas(lesson))
      await this.lessonItem(lesson);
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

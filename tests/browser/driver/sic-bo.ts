import { expect, type Locator, type Page } from '@playwright/test';
import { chipsFor } from '../../../src/engine/money';
import { along, type Point } from '../../../src/felt/geometry';
import { sicBo } from '../../../src/games/sic-bo/procedure/phases';
import type { SicBoMove } from '../../../src/games/sic-bo/procedure/moves';
import type { SicBoState } from '../../../src/games/sic-bo/procedure/state';
import { setUp } from '../../../src/games/sic-bo/ui/shared/set-up';
import { middleOf, Touch } from './hand';

const USUAL = { game: 'sic-bo', mode: 'practice', events: 'quiet', renderer: 'canvas', animate: '0' };
const WAIT_MS = 20_000;

/** A finger on a Sic Bo table, from either side. */
export class SicBoFinger {
  readonly errors: string[] = [];

  constructor(
    readonly page: Page,
    readonly touch: Touch,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  handle(id: string): Locator {
    return this.page.locator(`[data-handle="${id}"]`);
  }

  at(id: string): Promise<Point> {
    return middleOf(this.page, `[data-handle="${id}"]`);
  }

  async tap(...ids: string[]): Promise<void> {
    for (const id of ids) {
      await this.touch.down(await this.at(id));
      await this.touch.up();
    }
  }

  async drag(id: string, to: Point): Promise<void> {
    const from = await this.at(id);
    await this.touch.down(from);
    for (const part of [0.5, 1]) await this.touch.move(along(from, to, part));
    await this.touch.up();
  }
}

/** A round open in a page, with a copy of it here that tells what is due. */
export class SicBoDealer extends SicBoFinger {
  /** Called when a pad is filled in, a pay is built or spots are picked, before that is confirmed. */
  onReady: (move: SicBoMove) => Promise<void> = () => Promise.resolve();

  private constructor(
    page: Page,
    touch: Touch,
    public state: SicBoState,
  ) {
    super(page, touch);
  }

  static async open(page: Page, query: Readonly<Record<string, string>> & { seed: string }): Promise<SicBoDealer> {
    const settings = { ...USUAL, ...query };
    const { house, scenario } = setUp(settings);
    const dealer = new SicBoDealer(page, await Touch.on(page), sicBo.start(house, scenario, query.seed));
    await page.clock.install();
    await page.goto(`./?${new URLSearchParams(settings)}`);
    await page.locator('[data-actions]').waitFor();
    return dealer;
  }

  /** Sits down at a table that is already open. */
  static join(page: Page, touch: Touch, state: SicBoState): SicBoDealer {
    return new SicBoDealer(page, touch, state);
  }

  get due(): SicBoMove | undefined {
    return sicBo.due(this.state)[0];
  }

  /** Deals perfectly to the end of the round, or until a move of this type is due. */
  async dealUntil(type?: SicBoMove['type']): Promise<void> {
    for (let move = this.due; move && move.type !== type; move = this.due) await this.make(move);
  }

  async make(move: SicBoMove): Promise<void> {
    await this.gesture(move);
    const { clock, wakeAt } = this.state;
    this.state = sicBo.step(this.state, { ...move, at: move.type === 'wait' ? (wakeAt ?? clock) : clock });
  }

  async expectScore(score: number, marks: readonly string[] = []): Promise<void> {
    await expect(this.page.locator('[data-score]')).toHaveText(String(score), { timeout: 15_000 });
    const shown = await this.page.locator('[data-mark]').evaluateAll((all) => all.map((each) => each.dataset.mark));
    expect(shown.toSorted()).toEqual(marks.toSorted());
    expect(this.errors).toEqual([]);
  }

  private async gesture(move: SicBoMove): Promise<void> {
    switch (move.type) {
      case 'wait':
        return this.page.clock.fastForward(WAIT_MS);
      case 'call':
        return this.page.locator(`[data-call="${move.call}"]`).tap();
      case 'cover':
        return this.drag('lid', await this.at('dome'));
      case 'lift-lid':
        return this.drag('lid', await this.at('bell'));
      case 'clasp':
        return this.tap(`clasp-${move.side}`);
      case 'press':
        return this.tap('shaker');
      case 'bell':
      case 'finish':
      case 'allow':
        return this.tap(move.type);
      case 'refuse':
        if (this.state.request) return this.tap('refuse');
        return this.drag(`bet-${move.spot}`, { x: 300, y: (await this.page.locator('.stage').boundingBox())!.y + 10 });
      case 'take':
        return this.drag(`bet-${move.spot}`, await this.at('chip-500'));
      case 'announce':
      case 'key':
        await this.tap(move.type, ...move.faces.map((face) => `pad-face-${face}`));
        if ('total' in move) await this.tap(`pad-sum-${move.total}`, `pad-size-${move.size}`);
        await this.onReady(move);
        return this.tap('pad-confirm');
      case 'pay':
        await this.tap(...chipsFor(move.sum).map((chip) => `chip-${chip}`));
        await this.onReady(move);
        return this.drag('sum', await this.at(`bet-${move.spot}`));
      case 'point':
        await this.tap(...move.spots.map((spot) => `spot-${spot}`));
        await this.onReady(move);
        return this.tap('point');
    }
  }
}

import { expect, type Locator, type Page } from '@playwright/test';
import type { Point } from '../../../src/felt/geometry';
import { paiGow } from '../../../src/games/pai-gow/procedure/phases';
import type { PaiGowMove } from '../../../src/games/pai-gow/procedure/moves';
import type { PaiGowState } from '../../../src/games/pai-gow/procedure/state';
import { setUp } from '../../../src/games/pai-gow/ui/round/set-up';
import { middleOf } from './hand';

export type Query = Readonly<Record<string, string>> & { readonly seed: string };

const USUAL = { mode: 'practice', shuffle: 'hand', extent: 'full', way: 'las-vegas', players: '3', events: 'quiet' };
const QUICK = { renderer: 'canvas', animate: '0' };

/** A round open in a page, with a copy of it here that tells what is due. */
export class RoundInPage {
  readonly errors: string[] = [];

  private constructor(
    readonly page: Page,
    public state: PaiGowState,
    private readonly animated = false,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async open(page: Page, query: Query): Promise<RoundInPage> {
    const settings = { ...USUAL, ...QUICK, ...query };
    const { house, scenario } = setUp(settings);
    const table = new RoundInPage(page, paiGow.start(house, scenario, query.seed), settings.animate === '1');
    await page.clock.install();
    await page.goto(`./?${new URLSearchParams(settings)}`);
    await table.ready();
    return table;
  }

  /** Sits down at a table that is already open. */
  static join(page: Page, state: PaiGowState): RoundInPage {
    return new RoundInPage(page, state);
  }

  async ready(): Promise<void> {
    await this.page.locator('[data-actions]').waitFor();
  }

  handle(id: string): Locator {
    return this.page.locator(`[data-handle="${id}"]`);
  }

  /** The middle of a thing on the table. */
  async at(id: string): Promise<Point> {
    if (this.animated) await this.caughtUp();
    return middleOf(this.page, `[data-handle="${id}"]`);
  }

  /** While the felt animates, its twins in the DOM follow it by up to three chores, each on a timer of its own. */
  private caughtUp(): Promise<void> {
    return this.page.evaluate(async () => {
      for (let chore = 0; chore < 4; chore++) await new Promise((resolve) => setTimeout(resolve, 16));
    });
  }

  async actions(): Promise<number> {
    return Number(await this.page.locator('[data-actions]').getAttribute('data-actions'));
  }

  /** Records in the copy a move that was made in the page. */
  note(move: PaiGowMove): void {
    this.state = paiGow.step(this.state, { ...move, at: this.state.clock });
  }

  /** The next move and the like ones that follow it: one gesture deals many cards, or shakes many times. */
  dueTogether(): PaiGowMove[] {
    const run: PaiGowMove[] = [];
    const joins = (move: PaiGowMove): boolean =>
      run[0]?.type === 'deal'
        ? move.type === 'deal'
        : run[0]?.type === 'shake' && ['shake', 'set-down', 'put-away', 'hand-cup'].includes(move.type);
    let { state } = this;
    for (let [move] = paiGow.due(state); move && (run.length === 0 || joins(move)); [move] = paiGow.due(state)) {
      run.push(move);
      state = paiGow.step(state, { ...move, at: state.clock });
    }
    return run;
  }

  /** Lets the players finish whatever they are doing. */
  async wait(): Promise<void> {
    await this.page.clock.fastForward(20_000);
    this.state = paiGow.step(this.state, { type: 'wait', at: this.state.clock + 20_000 });
  }

  async expectScore(score: number, marks: readonly string[] = []): Promise<void> {
    await expect(this.page.locator('[data-score]')).toHaveText(String(score), { timeout: 15_000 });
    const shown = await this.page.locator('[data-mark]').evaluateAll((all) => all.map((each) => each.dataset.mark));
    expect(shown.toSorted()).toEqual(marks.toSorted());
    expect(this.errors).toEqual([]);
  }
}

import { expect, type Locator, type Page } from '@playwright/test';
import { along } from '../../../src/felt/geometry';
import { boBing } from '../../../src/games/bo-bing/procedure/phases';
import type { BoBingMove } from '../../../src/games/bo-bing/procedure/moves';
import type { BoBingState } from '../../../src/games/bo-bing/procedure/state';
import { setUp } from '../../../src/games/bo-bing/ui/round/set-up';
import { middleOf, Touch } from './hand';

const USUAL = { game: 'bo-bing', mode: 'practice', extent: 'short', events: 'quiet', renderer: 'canvas', animate: '0' };

/** Referees a game of Bo Bing in a page by touch, with a copy of it here that tells what is due. */
export class Referee {
  readonly errors: string[] = [];
  readonly made: BoBingMove[] = [];

  private constructor(
    readonly page: Page,
    readonly hand: Touch,
    public state: BoBingState,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async open(page: Page, query: Readonly<Record<string, string>> & { seed: string }): Promise<Referee> {
    const settings = { ...USUAL, ...query };
    const { house, scenario } = setUp(settings);
    const referee = new Referee(page, await Touch.on(page), boBing.start(house, scenario, query.seed));
    await page.goto(`./?${new URLSearchParams(settings)}`);
    await page.locator('[data-actions]').waitFor();
    return referee;
  }

  /** Sits down at a table that is already open. */
  static join(page: Page, hand: Touch, state: BoBingState): Referee {
    return new Referee(page, hand, state);
  }

  get due(): BoBingMove | undefined {
    return boBing.due(this.state)[0];
  }

  handle(id: string): Locator {
    return this.page.locator(`[data-handle="${id}"]`);
  }

  /** Referees perfectly to the end of the game, or until a move that `stop` picks is due. */
  async playUntil(stop: (move: BoBingMove) => boolean = () => false): Promise<void> {
    for (let move = this.due; move && !stop(move); move = this.due) await this.make(move);
  }

  async make(move: BoBingMove): Promise<void> {
    await this.gesture(move);
    this.made.push(move);
    this.state = boBing.step(this.state, { ...move, at: this.state.wakeAt ?? 0 });
    if (this.state.complete) return;
    await this.page.locator(`[data-actions="${this.state.actions}"]`).waitFor({ timeout: 15_000 });
  }

  async tap(selector: string): Promise<void> {
    await this.hand.down(await middleOf(this.page, selector));
    await this.hand.up();
  }

  /** Drags one thing onto another, and leaves the finger down. */
  async carry(id: string, onto: string): Promise<void> {
    const [from, to] = await Promise.all([id, onto].map((each) => middleOf(this.page, `[data-handle="${each}"]`)));
    await this.hand.down(from);
    await this.hand.move(along(from, to, 0.5));
    await this.hand.move(to);
  }

  async expectScore(score: number, marks: readonly string[] = []): Promise<void> {
    await expect(this.page.locator('[data-score]')).toHaveText(String(score), { timeout: 15_000 });
    const shown = await this.page.locator('[data-mark]').evaluateAll((all) => all.map((each) => each.dataset.mark));
    expect(shown).toEqual(marks);
    expect(this.errors).toEqual([]);
  }

  async gesture(move: BoBingMove): Promise<void> {
    switch (move.type) {
      case 'wait':
        return;
      case 'call':
        return this.tap(`[data-call="${move.call}"]`);
      case 'end':
        return this.tap('[data-handle=gong]');
      case 'forfeit':
      case 'register':
        await this.tap(`[data-handle=player-${move.player}]`);
        return this.tap(`[data-item="${move.type}"]`);
      default: {
        const things = { pass: 'bowl', crown: 'zhuangyuan', gift: 'gifts' };
        await this.carry(move.type === 'award' ? `prize-${move.prize}` : things[move.type], `player-${move.player}`);
        return this.hand.up();
      }
    }
  }
}

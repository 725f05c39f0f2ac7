import { expect, type Locator, type Page } from '@playwright/test';
import type { Move, RoundState } from '../../../src/engine/game';
import type { Point } from '../../../src/felt/geometry';
import type { PaiGowMove } from '../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../src/games/pai-gow/procedure/state';
import { BO_BING_DRIVER } from './bo-bing';
import type { GameDriver } from './game-driver';
import { middleOf } from './hand';
import { PAI_GOW_DRIVER } from './pai-gow';
import { SHIFT_DRIVER } from './shift';
import { SIC_BO_DRIVER } from './sic-bo';

/** The parameters of a round's link. As in a link, `game` is Pai Gow when it is left out. */
export type Query = Readonly<Record<string, string>> & { readonly seed: string };

const DRIVERS = { 'pai-gow': PAI_GOW_DRIVER, 'sic-bo': SIC_BO_DRIVER, 'bo-bing': BO_BING_DRIVER };
const USUAL = { mode: 'practice', events: 'quiet', renderer: 'canvas', animate: '0' };
const WAIT_MS = 20_000;

/** A round of any game that is open in a page, with a copy of it here that tells what is due. */
export class RoundInPage<State extends RoundState = PaiGowState, M extends Move = PaiGowMove> {
  readonly errors: string[] = [];

  private constructor(
    readonly page: Page,
    readonly driver: GameDriver<State, M>,
    public state: State,
    private readonly animated = false,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async open(page: Page, query: Query): Promise<RoundInPage> {
    const driver = query.shift ? SHIFT_DRIVER : DRIVERS[query.game ?? 'pai-gow'];
    const settings = { ...USUAL, ...driver.usual, ...query };
    const { house, scenario } = driver.setUp(settings);
    const round = new RoundInPage(
      page,
      driver,
      driver.game.start(house, scenario, query.seed),
      settings.animate === '1',
    );
    if (!driver.realTime) await page.clock.install();
    await page.goto(`./?${new URLSearchParams(settings)}`);
    await round.ready();
    return round;
  }

  /** Sits down at a table that is already open. */
  static join(page: Page, state: RoundState, game = 'pai-gow'): RoundInPage {
    return new RoundInPage(page, 'shift' in state ? SHIFT_DRIVER : DRIVERS[game], state);
  }

  get due(): M | undefined {
    return this.driver.game.due(this.state)[0];
  }

  async ready(): Promise<void> {
    await this.page.locator('[data-actions]').waitFor();
  }

  handle(id: string): Locator {
    return this.page.locator(`[data-handle="${id}"]`);
  }

  /** The middle of a thing on the table. */
  at(id: string): Promise<Point> {
    return this.locate(`[data-handle="${id}"]`);
  }

  async locate(selector: string): Promise<Point> {
    if (this.animated && selector.includes('data-handle')) await this.caughtUp();
    return middleOf(this.page, selector);
  }

  /** While the felt animates, its twins in the DOM follow it by up to three deferred tasks, each on its own timer. */
  private caughtUp(): Promise<void> {
    return this.page.evaluate(async () => {
      for (let task = 0; task < 4; task++) await new Promise((resolve) => setTimeout(resolve, 16));
    });
  }

  async actions(): Promise<number> {
    return Number(await this.page.locator('[data-actions]').getAttribute('data-actions'));
  }

  /** Records in the copy a move that was made in the page. */
  note(move: M): void {
    const { clock, wakeAt } = this.state;
    this.state = this.driver.game.step(this.state, { ...move, at: this.driver.realTime ? (wakeAt ?? 0) : clock });
  }

  /** The next move and those that the same gesture makes: one stroke deals many cards, or shakes many times. */
  dueTogether(): M[] {
    const { game, joins } = this.driver;
    const run: M[] = [];
    let { state } = this;
    for (let [move] = game.due(state); move && (!run[0] || joins?.(run[0], move)); [move] = game.due(state)) {
      run.push(move);
      state = game.step(state, { ...move, at: state.clock });
    }
    return run;
  }

  /** Lets the players finish whatever they are doing. */
  async wait(): Promise<void> {
    if (this.driver.realTime) return this.note({ type: 'wait' });
    await this.page.clock.fastForward(WAIT_MS);
    this.state = this.driver.game.step(this.state, { type: 'wait', at: this.state.clock + WAIT_MS });
  }

  /** `marks` are in the order in which the scorecard lists them, where `ordered` is set. */
  async expectScore(score: number, marks: readonly string[] = [], { ordered = false } = {}): Promise<void> {
    await expect(this.page.locator('[data-score]')).toHaveText(String(score), { timeout: 15_000 });
    const shown = await this.page.locator('[data-mark]').evaluateAll((all) => all.map((each) => each.dataset.mark));
    expect(ordered ? shown : shown.toSorted()).toEqual(ordered ? marks : marks.toSorted());
    expect(this.errors).toEqual([]);
  }
}

import type { Page } from '@playwright/test';
import type { Move, RoundState } from '../../../src/engine/game';
import type { PaiGowMove } from '../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../src/games/pai-gow/procedure/state';
import { Finger } from './finger';
import { Touch, type Hand } from './hand';
import { RoundInPage, type Query } from './round-in-page';

/** Deals a round of any game in a page, by the gestures that its `GameDriver` gives for each move. */
export class Dealer<State extends RoundState = PaiGowState, M extends Move = PaiGowMove> extends Finger {
  readonly made: M[] = [];
  /** Called when a move is built up on the table, and is yet to be confirmed. */
  onReady: (move: M) => Promise<void> = () => Promise.resolve();

  constructor(
    readonly table: RoundInPage<State, M>,
    hand: Hand,
  ) {
    super(hand, (selector) => table.locate(selector));
  }

  /** Opens a round, to be dealt by touch. */
  static async open(page: Page, query: Query): Promise<Dealer> {
    return new Dealer(await RoundInPage.open(page, query), await Touch.on(page));
  }

  /** Deals perfectly to the end of the round, or until a move that `stop` picks is due. */
  async dealUntil(stop: (move: M) => boolean = () => false): Promise<void> {
    for (let run = this.table.dueTogether(); run[0] && !stop(run[0]); run = this.table.dueTogether()) {
      await this.make(...run);
    }
  }

  /** Makes one move, or a run of moves that one gesture makes, and records it in the copy of the round. */
  async make(...run: M[]): Promise<void> {
    const { table } = this;
    if (run[0]?.type === 'wait') await table.wait();
    else {
      await this.gesture(...run);
      for (const move of run) table.note(move);
    }
    this.made.push(...run);
    if (table.driver.realTime && !table.state.complete)
      await table.page.locator(`[data-actions="${table.state.actions}"]`).waitFor({ timeout: 15_000 });
  }

  async gesture(...run: M[]): Promise<void> {
    const { driver, page, state } = this.table;
    if (run[0]) await driver.gesture(run[0], { finger: this, page, state, run, onReady: this.onReady });
  }
}

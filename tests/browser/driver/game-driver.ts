import type { Page } from '@playwright/test';
import type { Game, Move, RoundState } from '../../../src/engine/game';
import type { Settings } from '../../../src/game-api/settings';
import type { Finger } from './finger';

interface Turn<State, M> {
  readonly finger: Finger;
  readonly page: Page;
  /** The state before the move. */
  readonly state: State;
  /** The move, and any that the same gesture makes after it. */
  readonly run: readonly M[];
  /** Called when a move is built up on the table, and is yet to be confirmed. */
  readonly onReady: (move: M) => Promise<void>;
}

/** All that the driver has to be told about one game. */
export interface GameDriver<State extends RoundState = RoundState, M extends Move = Move> {
  readonly game: Game<unknown, unknown, State, M>;
  readonly setUp: (settings: Settings) => { house: unknown; scenario: unknown };
  /** The settings of a round, where a test names no others. */
  readonly usual: Settings;
  /** The players are waited for in real time, and not by moving the page's clock on. */
  readonly realTime?: boolean;
  /** Whether the gesture that makes `first` goes on to make `next`. */
  joins?(first: M, next: M): boolean;
  /** Makes any move but a wait. */
  gesture(move: M, turn: Turn<State, M>): Promise<void>;
}

import type { GameDefinition } from '../../engine/game-definition';
import type { SchoolDatabase } from '../database/database';

/** What every handler works with. */
export interface School extends SchoolDatabase {
  readonly games: readonly GameDefinition[];
  /** Throws an InputError if there is no such game. */
  game(this: void, id: string): GameDefinition;
  now(this: void): number;
  /** The folder of `--data`. With PostgreSQL it may not exist. */
  readonly folder: string;
  /** The public address, if the school is behind a proxy or has a name. */
  readonly origin: string | undefined;
  /** The origins at which tablets can reach the school, the best first. It is empty if only this computer can. */
  addresses(this: void): readonly string[];
}

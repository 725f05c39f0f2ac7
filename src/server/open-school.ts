import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { GameDefinition } from '../engine/game-definition';
import { InputError } from '../engine/input-error';
import { openDatabase } from './database/database';
import { newId } from './database/ids';
import type { School } from './core/school';

export const SQLITE_FILE = 'school.db';

export interface SchoolOptions extends Partial<Pick<School, 'now' | 'origin' | 'addresses'>> {
  readonly folder: string;
  /** PostgreSQL's address. Without it, the records are in `folder`. */
  readonly databaseUrl?: string | undefined;
  readonly games: readonly GameDefinition[];
}

export async function openSchool(options: SchoolOptions): Promise<School> {
  const { folder, databaseUrl: url, games, origin, now = Date.now, addresses = () => [] } = options;
  if (!url) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = await openDatabase(url ? { url } : { file: join(folder, SQLITE_FILE) });
  await database.db
    .insertInto('settings')
    .values({ key: 'epoch', value: newId() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const game = (name: string): GameDefinition => {
    const found = games.find((each) => each.game.id === name);
    if (!found) throw new InputError('noSuchGame', { name });
    return found;
  };
  return { ...database, games, game, folder, origin, now, addresses };
}

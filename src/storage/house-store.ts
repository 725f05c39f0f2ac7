import * as v from 'valibot';
import { timeSchema } from '../formats/time';
import { versionHistoryFields, type VersionHistory } from '../formats/version-history';
import { orInputError, type Database } from './database/database';
import { transact, type Work } from './database/transaction';

export const HOUSE_RECORD_VERSION = 1;
export const MAX_HOUSE_NAME_LENGTH = 60;

// The game checks the rest of the house when it is opened.
const recordSchema = v.object({
  version: v.literal(HOUSE_RECORD_VERSION),
  id: v.string(),
  game: v.string(),
  updatedAt: timeSchema,
  house: v.looseObject({ name: v.string() }),
  /** The house as a link carries it, so that a round can be started before its game has loaded. */
  packed: v.string(),
  ...versionHistoryFields,
});

export interface HouseRecord
  extends Readonly<Omit<v.InferOutput<typeof recordSchema>, 'house' | keyof VersionHistory>>, VersionHistory {
  readonly house: { readonly name: string };
}

export function isHouseRecord(stored: unknown): stored is HouseRecord {
  return v.is(recordSchema, stored);
}

export interface HouseList {
  /** In order of name. */
  readonly records: readonly HouseRecord[];
  /** How many could not be read. They are left in the store as they are. */
  readonly damaged: number;
}

/** The houses kept on this device. Each method throws an InputError when the browser will not store them. */
export class HouseStore {
  constructor(private readonly database: Database) {}

  async list(game: string): Promise<HouseList> {
    const stored = await orInputError(
      'housesNotKept',
      this.database.use((connection) => connection.getAllFromIndex('houses', 'byGame', game)),
    );
    const records = stored.filter(isHouseRecord).sort((a, b) => a.house.name.localeCompare(b.house.name));
    return { records, damaged: stored.length - records.length };
  }

  /** Passes the game's current houses to `make` and saves its result, in one transaction. */
  save(game: string, make: (stored: readonly HouseRecord[]) => HouseRecord): Promise<void> {
    return this.write(async (changes) => {
      const stored = (await changes.stored('houses').index('byGame').getAll(game)) as unknown[];
      changes.put('houses', make(stored.filter(isHouseRecord)));
    });
  }

  delete(id: string): Promise<void> {
    return this.write((changes) => changes.delete('houses', id));
  }

  private write(work: Work<void>): Promise<void> {
    return orInputError('housesNotKept', transact(this.database, ['houses'], work));
  }
}

import * as v from 'valibot';
import { Database, type Connection } from './database';
import { time } from '../formats/time';

export const HOUSE_RECORD_VERSION = 1;

// The game checks the rest of the house when it is opened.
const recordSchema = v.object({
  version: v.literal(HOUSE_RECORD_VERSION),
  id: v.string(),
  game: v.string(),
  updatedAt: time,
  house: v.looseObject({ name: v.string() }),
  /** The house as a link carries it, so that a round can be started before its game has loaded. */
  packed: v.string(),
});

export interface HouseRecord extends Readonly<Omit<v.InferOutput<typeof recordSchema>, 'house'>> {
  readonly house: { readonly name: string };
}

export interface HouseList {
  /** In order of name. */
  readonly records: readonly HouseRecord[];
  /** How many could not be read. They are left in the store as they are. */
  readonly damaged: number;
}

/** The houses kept on this device. Each method throws a Refusal when the browser will not store them. */
export class HouseStore {
  private readonly database: Database;

  constructor(name = 'dragon-head') {
    this.database = new Database(name);
  }

  async list(game: string): Promise<HouseList> {
    const stored = await this.attempt((connection) => connection.getAllFromIndex('houses', 'byGame', game));
    const records = stored.filter((each) => v.is(recordSchema, each));
    records.sort((a, b) => a.house.name.localeCompare(b.house.name));
    return { records, damaged: stored.length - records.length };
  }

  async save(record: HouseRecord): Promise<void> {
    await this.attempt((connection) => connection.put('houses', record));
  }

  async delete(id: string): Promise<void> {
    await this.attempt((connection) => connection.delete('houses', id));
  }

  private attempt<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return this.database.useOrRefuse('housesNotKept', work);
  }
}

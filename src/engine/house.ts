import type { GenericSchema } from 'valibot';

/** The only field of a house that files, links and lists depend on. */
export interface NamedHouse {
  readonly name: string;
}

export const HOUSE_VERSION = 2;
export type HouseVersion = 1 | typeof HOUSE_VERSION;

/** How one game's houses are read and written. */
export interface HouseRules<House extends NamedHouse = NamedHouse> {
  readonly game: string;
  readonly builtIn: Readonly<Record<string, House>>;
  /** A link holds only what differs from this, so changing it changes the house that every link opens. */
  readonly base: House;
  readonly schema: GenericSchema<unknown, House>;
  /** The earliest version of the formats that can hold the house. An older release would refuse or misread it. */
  versionOf(house: House): HouseVersion;
  /** The house in the readable form that a file holds. `schema` reads it back. */
  serialize(house: House): unknown;
  /** Throws an InputError at a house that is well formed, but must not be dealt. */
  check(house: House): void;
}

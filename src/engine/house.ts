import type { GenericSchema } from 'valibot';

/** All that files, links and lists know of any game's house. */
export interface NamedHouse {
  readonly name: string;
}

/** What it takes to read and write one game's houses. */
export interface HouseRules<House extends NamedHouse = NamedHouse> {
  readonly game: string;
  readonly builtIn: Readonly<Record<string, House>>;
  /** A link holds only what differs from this, so changing it changes the house that every link opens. */
  readonly base: House;
  readonly schema: GenericSchema<unknown, House>;
  /** The house as a file shows it to a person. `schema` reads it back. */
  serialize(house: House): unknown;
  /** Throws an InputError at a house that is well formed, but must not be dealt. */
  check(house: House): void;
}

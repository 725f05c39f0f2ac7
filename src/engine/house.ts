import type { GenericSchema } from 'valibot';

/** The only field of a house that files, links and lists depend on. */
export interface NamedHouse {
  readonly name: string;
}

/** How one game's houses are read and written. */
export interface HouseRules<House extends NamedHouse = NamedHouse> {
  readonly game: string;
  readonly builtIn: Readonly<Record<string, House>>;
  /** A link holds only what differs from this, so changing it changes the house that every link opens. */
  readonly base: House;
  readonly schema: GenericSchema<unknown, House>;
  /** The house in the readable form that a file holds. `schema` reads it back. */
  serialize(house: House): unknown;
  /** Throws an InputError at a house that is well formed, but must not be dealt. */
  check(house: House): void;
}

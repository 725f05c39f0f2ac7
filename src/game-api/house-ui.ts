import type { ComponentChildren } from 'preact';
import type { HouseRules, NamedHouse } from '../engine/house';

/** Takes a function, so that two changes within one frame, as in a fast stroke, both land. */
export type Change<T> = (update: (value: T) => T) => void;

/** The cause of each field that is not right, by its path, such as `limits.max`. */
export type FieldErrors = ReadonlyMap<string, string>;

/** What each form of an editor is given. */
export interface FormProps<House> {
  /** It has the shape of a house, but its values may be out of range. */
  readonly house: House;
  change(this: void, update: (house: House) => House): void;
  readonly errors: FieldErrors;
}

/** All that the house screens know of a game. */
export interface HouseUi<House extends NamedHouse = NamedHouse> {
  readonly rules: HouseRules<House>;
  /** A line that tells one house from another in a list. */
  describe(house: House): string;
  /** The forms for everything but the name. */
  Editor(props: FormProps<House>): ComponentChildren;
  Comparison(props: { from: House; to: House }): ComponentChildren;
  /** The body of the printed card. Sizes are in `em`, as the card shrinks to fit its page. */
  Card(props: { house: House }): ComponentChildren;
}

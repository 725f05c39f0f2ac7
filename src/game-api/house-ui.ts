import type { ComponentChildren } from 'preact';
import type { HouseRules, NamedHouse } from '../engine/house';

/** Changes a value. It takes a function so that two changes in one frame, as in fast painting, are both applied. */
export type Change<T> = (update: (value: T) => T) => void;

/** Why each invalid field is invalid, by the field's path, such as `limits.max`. */
export type FieldErrors = ReadonlyMap<string, string>;

/** The props of a house editor, and of each form in it. */
export interface FormProps<House> {
  /** It has the shape of a house, but its values may be out of range. */
  readonly house: House;
  /** A `Change<House>`. It is declared as a method so that games with different houses fit in one list. */
  change(this: void, update: (house: House) => House): void;
  readonly errors: FieldErrors;
}

/** The interface parts that list, edit, compare and print a game's houses. */
export interface HouseUi<House extends NamedHouse = NamedHouse> {
  readonly rules: HouseRules<House>;
  /** A one-line summary for the list of houses. */
  describe(house: House): string;
  /** What the user should know before a house is saved, though it can be. */
  saveWarning?(house: House): string | null;
  /** The house with one built-in part in place of its own, by id. Compare offers these beside the other houses. */
  variations?(house: House): Readonly<Record<string, House>>;
  /** The forms for everything but the name. `refusal` is why the house has just not been saved. */
  Editor(props: FormProps<House> & { readonly refusal?: unknown }): ComponentChildren;
  Comparison(props: { from: House; to: House }): ComponentChildren;
  /** The body of the printed card. Sizes are in `em`, as the card shrinks to fit its page. */
  Card(props: { house: House }): ComponentChildren;
}

import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { HouseRules, NamedHouse } from '../engine/house';

/** Takes a function, so that two changes within one frame, as in a fast stroke, both land. */
export type Change<T> = (update: (value: T) => T) => void;

/** The cause of each field that is not right, by its path, such as `limits.max`. */
export type Faults = ReadonlyMap<string, string>;

export interface EditorProps<House> {
  /** It has the shape of a house, but its values may be out of range. */
  readonly draft: Signal<House>;
  readonly faults: Faults;
}

/** What each form of an editor is given. */
export interface FormProps<House> {
  readonly house: House;
  readonly change: Change<House>;
  readonly faults: Faults;
}

export function formProps<House>({ draft, faults }: EditorProps<House>): FormProps<House> {
  return { house: draft.value, change: (update) => (draft.value = update(draft.value)), faults };
}

/** All that the house screens know of a game. */
export interface HouseUi<House extends NamedHouse = NamedHouse> {
  readonly rules: HouseRules<House>;
  /** A line that tells one house from another in a list. */
  summarise(house: House): string;
  /** The forms for everything but the name. */
  Editor(props: EditorProps<House>): ComponentChildren;
  Comparison(props: { from: House; to: House }): ComponentChildren;
  /** The body of the printed card. Sizes are in `em`, as the card shrinks to fit its page. */
  Card(props: { house: House }): ComponentChildren;
}

import type { Change, FieldErrors } from '../../../../game-api/house-ui';
import { tDynamic } from '../../../../i18n';

interface BoundField<V> {
  readonly name: string;
  readonly label: string;
  readonly value: V;
  readonly onChange: (value: V) => void;
  readonly words: (value: V) => string;
  readonly error: string | false;
}

/** Narrows a `Change` of an object to one of its fields. */
export function changeField<T, K extends keyof T>(change: Change<T>, key: K): Change<T[K]> {
  return (update) => change((old) => ({ ...old, [key]: update(old[key]) }));
}

/**
 * Makes the props of a form control for each field of the object at `path` in a house. A field's words are
 * `paiGow.house.field.<path>`.
 */
export function bindFields<T>(
  object: T,
  change: Change<T>,
  errors: FieldErrors,
  path = '',
): <K extends keyof T & string>(key: K) => BoundField<T[K]> {
  return (key) => {
    const name = path + key;
    const words = `paiGow.house.field.${name.replace(/\.\d+/, '')}`;
    const cause = errors.get(name);
    return {
      name,
      label: tDynamic(`${words}.label`),
      value: object[key],
      onChange: (value) => changeField(change, key)(() => value),
      words: (value) => tDynamic(`${words}.${String(value)}`),
      error: cause !== undefined && tDynamic(`${words}.fault`, { case: cause }),
    };
  };
}

import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import './forms.css';

interface FieldProps<T> {
  /** The field's path in the file. */
  readonly name: string;
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface OptionsProps<T> extends FieldProps<T> {
  readonly values: readonly T[];
  readonly words: (value: T) => string;
  readonly note?: string;
}

export function Section({
  id,
  title,
  about,
  children,
}: {
  id: string;
  title: string;
  about?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="form-section" id={id}>
      <h2>{title}</h2>
      {about && <p class="quiet">{about}</p>}
      {children}
    </section>
  );
}

/** A row of radio buttons. */
export function RadioGroup<T>({ name, label, value, values, words, note, onChange }: OptionsProps<T>): VNode {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {values.map((each) => (
          <label key={each} class={each === value ? 'chosen' : ''} data-option={`${name}-${String(each)}`}>
            <input type="radio" name={group} checked={each === value} onChange={() => onChange(each)} />
            <span>{words(each)}</span>
          </label>
        ))}
      </div>
      {note && <small class="quiet">{note}</small>}
    </fieldset>
  );
}

export function Select<T>({ name, label, value, values, words, onChange }: OptionsProps<T>): VNode {
  return (
    <label class="field">
      <b>{label}</b>
      <select
        name={name}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(values[currentTarget.selectedIndex] as T)}
      >
        {values.map((each) => (
          <option key={each} value={String(each)}>
            {words(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface InputProps<T> extends FieldProps<T> {
  /** The error message, while the value is invalid. */
  readonly error?: string | false;
}

export function TextField({
  name,
  label,
  value,
  error: fault,
  numeric,
  onChange,
}: InputProps<string> & { numeric?: boolean }): VNode {
  return (
    <label class="field">
      <b>{label}</b>
      <input
        name={name}
        value={value}
        inputMode={numeric ? 'decimal' : 'text'}
        autocomplete="off"
        aria-invalid={Boolean(fault)}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {fault && <small class="fault">{fault}</small>}
    </label>
  );
}

/**
 * The value for text that is not a number. It is outside every range, and unlike NaN it can be stored as JSON in a
 * draft.
 */
const UNREADABLE = -1;

/** Commas are accepted only between thousands, because `2,5` may mean two and a half. */
function parseNumber(text: string, scale: number): number {
  const plain = text.trim().replace(/^\$/, '');
  if (!/^(\d{1,12}|\d{1,3}(,\d{3}){1,3})?(\.\d{0,2})?$/.test(plain) || !/\d/.test(plain)) return UNREADABLE;
  return Math.round(Number(plain.replaceAll(',', '')) * 100) / (100 / scale);
}

/** With a `scale` of 100, the person types dollars and the value is in cents. */
export function NumberField({ value, scale = 1, onChange, ...props }: InputProps<number> & { scale?: 1 | 100 }): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  const written = value === UNREADABLE ? '' : (value / scale).toFixed(value % scale === 0 ? 0 : 2);
  const type = (text: string): void => {
    setTyped(text);
    onChange(parseNumber(text, scale));
  };
  return (
    <TextField
      {...props}
      numeric
      value={typed !== null && parseNumber(typed, scale) === value ? typed : written}
      onChange={type}
    />
  );
}

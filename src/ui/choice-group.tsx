import type { VNode } from 'preact';
import { hasWords, tDynamic } from '../i18n';
import './choice-group.css';

const MOST_IN_A_ROW = 5;

interface ChoiceGroupProps {
  readonly game: string;
  readonly choice: { readonly name: string; readonly values: readonly string[] };
  /** The prefix of its text keys, if that is not `choice.<name>`. */
  readonly words?: string;
  readonly chosen: string | undefined;
  readonly onChoose: (value: string) => void;
}

export function ChoiceGroup({
  game,
  choice: { name, values },
  words = `choice.${name}`,
  chosen,
  onChoose,
}: ChoiceGroupProps): VNode {
  return (
    <fieldset class="choice">
      <legend class="eyebrow">{tDynamic(`${words}.label`, {}, game)}</legend>
      <div class={values.length > MOST_IN_A_ROW ? 'options many' : 'options'}>
        {values.map((value) => {
          const about = `${words}.${value}.about`;
          return (
            <label
              key={value}
              class={value === chosen ? 'chosen' : ''}
              data-choice={`${name}-${value}`}
              data-explained={hasWords(about, {}, game) || undefined}
            >
              <input
                type="radio"
                name={name}
                value={value}
                checked={value === chosen}
                onChange={() => onChoose(value)}
              />
              <b>{tDynamic(`${words}.${value}.name`, {}, game)}</b>
              {hasWords(about, {}, game) && <span>{tDynamic(about, {}, game)}</span>}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

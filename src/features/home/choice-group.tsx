import type { VNode } from 'preact';
import { hasWords, t } from '../../i18n';
import type { Choice } from '../../game-api/game-ui';

interface ChoiceGroupProps {
  readonly choice: Choice;
  readonly chosen: string | undefined;
  readonly onChoose: (value: string) => void;
}

export function ChoiceGroup({ choice: { name, values }, chosen, onChoose }: ChoiceGroupProps): VNode {
  return (
    <fieldset class="choice">
      <legend class="eyebrow">{t(`choice.${name}.label`)}</legend>
      <div class="options">
        {values.map((value) => {
          const about = `choice.${name}.${value}.about`;
          return (
            <label
              key={value}
              class={value === chosen ? 'chosen' : ''}
              data-choice={`${name}-${value}`}
              data-explained={hasWords(about) || undefined}
            >
              <input
                type="radio"
                name={name}
                value={value}
                checked={value === chosen}
                onChange={() => onChoose(value)}
              />
              <b>{t(`choice.${name}.${value}.name`)}</b>
              {hasWords(about) && <span>{t(about)}</span>}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

import type { VNode } from 'preact';
import type { Choice } from '../../game-api/settings';
import { hasWords, tDynamic } from '../../i18n';

interface ChoiceGroupProps {
  readonly game: string;
  readonly choice: Choice;
  readonly chosen: string | undefined;
  readonly onChoose: (value: string) => void;
}

export function ChoiceGroup({ game, choice: { name, values }, chosen, onChoose }: ChoiceGroupProps): VNode {
  return (
    <fieldset class="choice">
      <legend class="eyebrow">{tDynamic(`choice.${name}.label`, {}, game)}</legend>
      <div class="options">
        {values.map((value) => {
          const about = `choice.${name}.${value}.about`;
          return (
            <label
              key={value}
              class={value === chosen ? 'chosen' : ''}
              data-choice={`${name}-${value}`}
              data-explained={hasWords(about, game) || undefined}
            >
              <input
                type="radio"
                name={name}
                value={value}
                checked={value === chosen}
                onChange={() => onChoose(value)}
              />
              <b>{tDynamic(`choice.${name}.${value}.name`, {}, game)}</b>
              {hasWords(about, game) && <span>{tDynamic(about, {}, game)}</span>}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

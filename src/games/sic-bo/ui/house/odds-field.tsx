import { dequal } from 'dequal/lite';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../i18n';
import { TextField } from '../../../../ui/fields';
import { ratioOf, type Odds } from '../../rules/odds';
import { ratioText } from '../../table/words';
import { parseOdds, UNREADABLE } from './parse-odds';

interface OddsFieldProps {
  readonly name: string;
  readonly label: string;
  readonly value: Odds;
  readonly invalid: boolean;
  readonly onChange: (odds: Odds) => void;
}

/** Typing replaces the odds. When the person leaves the field, they are written out as a dealer says them. */
export function OddsField({ value, invalid, onChange, ...props }: OddsFieldProps): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  const written = value === UNREADABLE ? '' : ratioText(ratioOf(value));
  const type = (text: string): void => {
    setTyped(text);
    onChange(parseOdds(text));
  };
  return (
    <div
      onFocusIn={({ target }) => target instanceof HTMLInputElement && target.select()}
      onFocusOut={() => setTyped(invalid ? typed : null)}
    >
      <TextField
        {...props}
        value={typed !== null && dequal(parseOdds(typed), value) ? typed : written}
        error={invalid && t('sicBo.house.fault.odds')}
        onChange={type}
      />
    </div>
  );
}

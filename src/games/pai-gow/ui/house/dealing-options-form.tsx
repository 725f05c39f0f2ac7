import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { RadioGroup } from '../../../../ui/fields';
import { DEALING_OPTIONS } from '../../procedure/dealing-options';
import type { House } from '../../procedure/house';
import '../../words/en/dealing-house';
import './dealing-options.css';

type Option = (typeof DEALING_OPTIONS)[number];

/** An option that is off is left out, so that the house is the very one that it was before. */
function withOption(house: House, option: Option, on: boolean): House {
  const changed: { -readonly [Key in keyof House]: House[Key] } = { ...house };
  if (on) changed[option] = true;
  else Reflect.deleteProperty(changed, option);
  return changed;
}

/** Most houses need none of these, so they stay folded away unless one is on. */
export function DealingOptionsForm({ house, change, errors }: FormProps<House>): VNode {
  const count = DEALING_OPTIONS.filter((option) => house[option]).length;
  const [open, setOpen] = useState(count > 0);
  const refused = errors.has('offerBank');
  return (
    <details
      class="dealing-options"
      open={open || refused}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{t('paiGow.house.options.title', { count })}</summary>
      <p class="quiet">{t('paiGow.house.options.about')}</p>
      <div class="fields">
        {DEALING_OPTIONS.map((option) => (
          <div key={option}>
            <RadioGroup
              name={option}
              label={t(`paiGow.house.options.${option}.label`)}
              value={house[option] === true}
              values={[false, true]}
              words={(on) => t(`paiGow.house.options.${option}.${on ? 'on' : 'off'}`)}
              onChange={(on) => change((old) => withOption(old, option, on))}
            />
            {option === 'offerBank' && refused && (
              <small class="fault">{t('paiGow.house.options.noBankToOffer')}</small>
            )}
          </div>
        ))}
      </div>
    </details>
  );
}

import { dequal } from 'dequal/lite';
import type { VNode } from 'preact';
import type { Change, FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { NumberField, RadioGroup } from '../../../../ui/fields';
import { withOptional } from '../../../../ui/optional-field';
import type { House } from '../../procedure/house';
import { shiftSettingsOf, USUAL_SHIFT, type ShiftSettings } from '../../procedure/shift-settings';
import { bindFields } from './bind-fields';

/** The sum that is offered when a house first asks for the floor's approval. */
const LARGE_BUY_IN = 50_000;

const SWITCHES = ['bothSides', 'approveColourUp', 'preshuffled', 'countAtChange'] as const;

export function ShiftForm({ house, change, errors }: FormProps<House>): VNode {
  const settings = shiftSettingsOf(house);
  // The usual settings are left out, so that the house is the very one that it was before.
  const changeShift: Change<ShiftSettings> = (update) =>
    change((old) => {
      const shift = update(shiftSettingsOf(old));
      return withOptional(old, 'shift', dequal(shift, USUAL_SHIFT) ? undefined : shift);
    });
  const field = bindFields(settings, changeShift, errors, 'shift.');
  return (
    <>
      <div class="fields">
        {SWITCHES.map((name) => (
          <RadioGroup key={name} {...field(name)} values={[false, true]} />
        ))}
        <RadioGroup
          name="shift.approves"
          label={t('paiGow.house.field.shift.approves.label')}
          value={settings.approveFrom !== null}
          values={[false, true]}
          words={(on) => t(`paiGow.house.field.shift.approves.${on}`)}
          onChange={(on) => changeShift((old) => ({ ...old, approveFrom: on ? LARGE_BUY_IN : null }))}
        />
      </div>
      <div class="fields narrow">
        <NumberField {...field('callFrom')} scale={100} />
        {settings.approveFrom !== null && (
          <NumberField {...field('approveFrom')} value={settings.approveFrom} scale={100} />
        )}
        <NumberField {...field('roundsAnHour')} />
      </div>
    </>
  );
}

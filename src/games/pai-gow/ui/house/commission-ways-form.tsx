import type { VNode } from 'preact';
import type { FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { Checkbox } from '../../../../ui/controls';
import { withOptional } from '../../../../ui/optional-field';
import { COMMISSION_WAYS, type CommissionWay } from '../../procedure/chip-settings';
import type { House } from '../../procedure/house';

function withWay(house: House, way: CommissionWay, on: boolean): House {
  const ways = COMMISSION_WAYS.filter((each) => (each === way ? on : house.commissionWays?.includes(each)));
  return withOptional(house, 'commissionWays', ways.length > 0 ? ways : undefined);
}

export function CommissionWaysForm({ house, change }: FormProps<House>): VNode {
  return (
    <fieldset class="field clauses">
      <legend>{t('paiGow.house.ways.label')}</legend>
      {COMMISSION_WAYS.map((way) => (
        <Checkbox
          key={way}
          name={`commissionWays-${way}`}
          checked={house.commissionWays?.includes(way) ?? false}
          onChange={(on) => change((old) => withWay(old, way, on))}
        >
          {t(`paiGow.house.ways.${way}`)}
        </Checkbox>
      ))}
      <small class="quiet">{t('paiGow.house.ways.note')}</small>
    </fieldset>
  );
}

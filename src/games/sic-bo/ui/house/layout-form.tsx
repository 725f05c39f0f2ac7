import type { VNode } from 'preact';
import type { FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { Checkbox, toggled } from '../../../../ui/controls';
import { RadioGroup } from '../../../../ui/fields';
import type { House } from '../../procedure/house';
import { BET_KINDS, betsOf, FEWEST_BET_KINDS, hasBet, LAYOUT_BETS, spotsOf } from '../../rules/bets';
import { LAYOUTS, type LayoutName } from '../../rules/spots';
import { withBets } from './choose-bets';

export function LayoutForm({ house, change, errors }: FormProps<House>): VNode {
  const tooFew = errors.has('bets');
  return (
    <>
      <RadioGroup<LayoutName | 'own'>
        name="layout"
        label={t('sicBo.house.field.layout.label')}
        value={house.bets ? 'own' : house.layout}
        values={house.bets ? [...LAYOUTS, 'own'] : LAYOUTS}
        words={(value) => t(`sicBo.house.field.layout.${value}`, { spots: spotsOf(house).length })}
        note={t('sicBo.house.field.layout.note')}
        onChange={(layout) => change((old) => (layout === 'own' ? old : withBets(old, LAYOUT_BETS[layout])))}
      />
      <fieldset class="field">
        <legend>{t('sicBo.house.field.bets')}</legend>
        <div class="sic-kinds">
          {BET_KINDS.map((kind) => (
            <Checkbox
              key={kind}
              name={`bets-${kind}`}
              checked={hasBet(house, kind)}
              onChange={(on) => change((old) => withBets(old, toggled(betsOf(old), kind, on)))}
            >
              {t(`sicBo.line.${kind}.name`)}
              <small class="quiet">{t(`sicBo.line.${kind}.wins`)}</small>
            </Checkbox>
          ))}
        </div>
        {tooFew && (
          <small class="fault" role="alert" aria-invalid="true" tabIndex={-1}>
            {t('sicBo.house.fault.bets', { least: FEWEST_BET_KINDS })}
          </small>
        )}
      </fieldset>
    </>
  );
}

import type { VNode } from 'preact';
import type { FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { NumberField, RadioGroup } from '../../../../ui/fields';
import { BANKING, type House } from '../../procedure/house';
import { ROUNDINGS } from '../../rules/commission';
import { allowsPlayerBank, VARIANTS } from '../../rules/variants';
import { bindFields, changeField } from './bind-fields';
import { withOptional } from '../../../../ui/optional-field';
import '../../words/en/side-bet-form';

export function MoneyForm({ house, change, errors }: FormProps<House>): VNode {
  const field = bindFields(house, change, errors);
  const limits = bindFields(house.limits, changeField(change, 'limits'), errors, 'limits.');
  const commission = bindFields(house.commission, changeField(change, 'commission'), errors, 'commission.');
  return (
    <>
      <div class="fields">
        <RadioGroup
          {...field('variant')}
          values={VARIANTS}
          onChange={(variant) =>
            change((old) =>
              withOptional({ ...old, variant }, 'bankedGame', variant === 'queen-high' ? old.bankedGame : undefined),
            )
          }
          words={(variant) => t(`choice.variant.${variant}.name`)}
          note={t(`paiGow.house.field.variant.${house.variant}`)}
        />
        <RadioGroup
          {...field('banking')}
          values={BANKING}
          note={
            allowsPlayerBank(house.variant)
              ? undefined
              : t('paiGow.house.field.banking.faceUp', { case: house.variant })
          }
        />
        {house.variant === 'queen-high' && (
          <RadioGroup<'same' | 'standard'>
            name="bankedGame"
            label={t('paiGow.betForm.bankedGame.label')}
            value={house.bankedGame ?? 'same'}
            values={['same', 'standard'] as const}
            words={(game) => t(`paiGow.betForm.bankedGame.${game}`)}
            note={t('paiGow.betForm.bankedGame.note')}
            onChange={(game) => change((old) => withOptional(old, 'bankedGame', game === 'same' ? undefined : game))}
          />
        )}
      </div>
      <div class="fields narrow">
        <NumberField {...limits('min')} scale={100} />
        <NumberField {...limits('max')} scale={100} />
        <NumberField {...commission('percent')} />
        <NumberField {...commission('step')} scale={100} />
      </div>
      <RadioGroup {...commission('rounding')} values={ROUNDINGS} />
    </>
  );
}

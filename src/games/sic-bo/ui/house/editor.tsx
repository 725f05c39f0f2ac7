import type { VNode } from 'preact';
import type { FormProps } from '../../../../game-api/house-ui';
import { t, tDynamic } from '../../../../i18n';
import { ChipsForm } from '../../../../play/house-chips/chips-form';
import { RadioGroup, Section } from '../../../../ui/fields';
import { SHAKERS, SIGNS, VOID_RULES, type House } from '../../procedure/house';
import { LayoutForm } from './layout-form';
import { PaysForm } from './pays-form';

export function Editor(props: FormProps<House>): VNode {
  const { house, change } = props;
  const options = <K extends 'shaker' | 'sign' | 'voidRule'>(
    name: K,
    values: readonly House[K][],
    note?: string,
  ): VNode => (
    <RadioGroup
      name={name}
      label={t(`sicBo.house.field.${name}.label`)}
      value={house[name]}
      values={values}
      words={(value) => tDynamic(`sicBo.house.field.${name}.${value}`)}
      note={note}
      onChange={(value) => change((old) => ({ ...old, [name]: value }))}
    />
  );
  return (
    <>
      <Section id="table" title={t('sicBo.house.table')}>
        <div class="fields">
          {options('shaker', SHAKERS)}
          {options('sign', SIGNS)}
          {options('voidRule', VOID_RULES, t(`sicBo.voidRule.${house.voidRule}`))}
        </div>
      </Section>
      <Section id="layout" title={t('sicBo.house.layout')}>
        <LayoutForm {...props} />
      </Section>
      <Section id="pays" title={t('sicBo.house.pays')} about={t('sicBo.house.paysAbout')}>
        <PaysForm {...props} />
      </Section>
      <Section id="chips" title={t('chipRules.title')} about={t('chipsForm.about')}>
        <ChipsForm {...props} />
      </Section>
    </>
  );
}

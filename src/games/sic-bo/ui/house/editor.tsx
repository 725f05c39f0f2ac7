import type { VNode } from 'preact';
import type { FormProps } from '../../../../game-api/house-ui';
import { t, tDynamic } from '../../../../i18n';
import { ChipsForm } from '../../../../play/house-chips/chips-form';
import { RadioGroup, Section } from '../../../../ui/fields';
import { FoldedSection } from '../../../../ui/folded-section';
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
      <FoldedSection id="layout" title={t('sicBo.house.layout')}>
        <LayoutForm {...props} />
      </FoldedSection>
      <FoldedSection id="pays" title={t('sicBo.house.pays')}>
        <p class="quiet">{t('sicBo.house.paysAbout')}</p>
        <PaysForm {...props} />
      </FoldedSection>
      <FoldedSection id="chips" title={t('chipRules.title')}>
        <p class="quiet">{t('chipsForm.about')}</p>
        <ChipsForm {...props} />
      </FoldedSection>
    </>
  );
}

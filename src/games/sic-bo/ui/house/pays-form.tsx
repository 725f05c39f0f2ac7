import type { VNode } from 'preact';
import type { FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { NumberField } from '../../../../ui/fields';
import { linesOf, type PayLine } from '../../course/compare-houses';
import { HOUSE_NAMES, type House } from '../../procedure/house';
import { edgeOf, PAY_TABLES, type PayTable } from '../../rules/pay-table';
import { edgeText, payLineName } from '../shared/pay-line-text';

const SINGLE_ODDS = ['singleTwice', 'singleThrice'] as const;

function LineForm({ house: { pays }, change, errors, line, spot }: FormProps<House> & PayLine): VNode {
  const update = (edit: (old: PayTable) => Partial<PayTable>): void =>
    change((old) => ({ ...old, pays: { ...old.pays, ...edit(old.pays) } }));
  const lineField = (key: 'odds' | 'limit', label: 'odds' | 'singleOnce' | 'limit'): VNode => (
    <NumberField
      name={`pays.lines.${line}.${key}`}
      label={t(`sicBo.house.field.${label}`)}
      value={pays.lines[line]?.[key] ?? 0}
      scale={key === 'limit' ? 100 : 1}
      error={errors.has(`pays.lines.${line}.${key}`) && t(`sicBo.house.fault.${key}`)}
      onChange={(value) => update(({ lines }) => ({ lines: { ...lines, [line]: { ...lines[line], [key]: value } } }))}
    />
  );
  const more = line === 'single' ? SINGLE_ODDS : [];
  const known = ![`lines.${line}.odds`, ...more].some((path) => errors.has(`pays.${path}`));
  const losing = known && edgeOf(pays, spot) <= 0;
  return (
    <fieldset class="sic-line" data-line={line}>
      <legend>{payLineName({ line, spot })}</legend>
      {lineField('odds', line === 'single' ? 'singleOnce' : 'odds')}
      {more.map((key) => (
        <NumberField
          key={key}
          name={`pays.${key}`}
          label={t(`sicBo.house.field.${key}`)}
          value={pays[key]}
          error={errors.has(`pays.${key}`) && t('sicBo.house.fault.odds')}
          onChange={(value) => update(() => ({ [key]: value }))}
        />
      ))}
      {lineField('limit', 'limit')}
      <output class={losing ? 'fault' : 'quiet'}>
        {known && t('sicBo.house.edge', { edge: edgeText(pays, spot), case: losing ? 'none' : 'some' })}
      </output>
    </fieldset>
  );
}

export function PaysForm(props: FormProps<House>): VNode {
  const { house, change, errors } = props;
  // An invalid line stays visible when the layout no longer has it. Otherwise it could not be fixed, and the house
  // could not be saved.
  const shown = linesOf({ layout: 'macau' }).filter(
    ({ line }) =>
      linesOf(house).some((each) => each.line === line) ||
      ['odds', 'limit'].some((key) => errors.has(`pays.lines.${line}.${key}`)),
  );
  return (
    <>
      <div class="buttons">
        {HOUSE_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            data-pays={name}
            onClick={() => change((old) => ({ ...old, pays: PAY_TABLES[name] }))}
          >
            {t(`sicBo.house.startFrom.${name}`)}
          </button>
        ))}
      </div>
      <div class="sic-lines">
        {shown.map((each) => (
          <LineForm key={each.line} {...props} {...each} />
        ))}
      </div>
    </>
  );
}

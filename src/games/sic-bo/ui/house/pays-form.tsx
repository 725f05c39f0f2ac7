import type { VNode } from 'preact';
import type { FieldErrors, FormProps } from '../../../../game-api/house-ui';
import { t } from '../../../../i18n';
import { NumberField } from '../../../../ui/fields';
import { EVERY_LINE, type PayLine } from '../../course/compare-houses';
import { HOUSE_NAMES, type House } from '../../procedure/house';
import { leastLimit } from '../../procedure/pay-table-schema';
import { betsOf, offers } from '../../rules/bets';
import { edgeOf, PAY_TABLES, winningThrowCount, type Line, type PayTable, type Terms } from '../../rules/pay-table';
import { edgeText, payLineName } from '../shared/pay-line-text';
import { withParityLines } from './choose-bets';
import { OddsField } from './odds-field';

const SINGLE_ODDS = ['singleTwice', 'singleThrice'] as const;

function otherOdds(line: Line): readonly (typeof SINGLE_ODDS)[number][] {
  return line === 'single' ? SINGLE_ODDS : [];
}

/** Whether a field of the pay table, or a part of one, is invalid. */
function isInvalid(errors: FieldErrors, field: string): boolean {
  return [...errors.keys()].some((path) => `${path}.`.startsWith(`pays.${field}.`));
}

function LineForm({ house: { pays }, change, errors, line, spot }: FormProps<House> & PayLine): VNode {
  const update = (edit: (old: PayTable) => Partial<PayTable>): void =>
    change((old) => ({ ...old, pays: { ...old.pays, ...edit(old.pays) } }));
  const setTerms = (terms: Partial<Terms>): void =>
    update(({ lines }) => ({ lines: { ...lines, [line]: { ...lines[line], ...terms } } }));
  const { odds = 0, limit = 0 } = pays.lines[line] ?? {};
  const more = otherOdds(line);
  const known = ![`lines.${line}.odds`, ...more].some((field) => isInvalid(errors, field));
  const losing = known && edgeOf(pays, spot) <= 0;
  const least = leastLimit([odds, ...more.map((key) => pays[key])]) / 100;
  return (
    <fieldset class="sic-line" data-line={line}>
      <legend>{payLineName({ line, spot })}</legend>
      <OddsField
        name={`pays.lines.${line}.odds`}
        label={t(`sicBo.house.field.${line === 'single' ? 'singleOnce' : 'odds'}`)}
        value={odds}
        invalid={isInvalid(errors, `lines.${line}.odds`)}
        onChange={(value) => setTerms({ odds: value })}
      />
      {more.map((key) => (
        <OddsField
          key={key}
          name={`pays.${key}`}
          label={t(`sicBo.house.field.${key}`)}
          value={pays[key]}
          invalid={isInvalid(errors, key)}
          onChange={(value) => update(() => ({ [key]: value }))}
        />
      ))}
      <NumberField
        name={`pays.lines.${line}.limit`}
        label={t('sicBo.house.field.limit')}
        value={limit}
        scale={100}
        error={isInvalid(errors, `lines.${line}.limit`) && t('sicBo.house.fault.limit', { least })}
        onChange={(value) => setTerms({ limit: value })}
      />
      <small class="quiet">{t('sicBo.house.ways', { ways: winningThrowCount(spot) })}</small>
      <output class={losing ? 'fault' : undefined}>
        {known && t('sicBo.house.edge', { edge: edgeText(pays, spot), case: losing ? 'none' : 'some' })}
      </output>
    </fieldset>
  );
}

export function PaysForm(props: FormProps<House>): VNode {
  const { house, change, errors } = props;
  // An invalid line stays visible when the layout no longer has it. Otherwise it could not be fixed, and the house
  // could not be saved.
  const shown = EVERY_LINE.filter(
    ({ line, spot }) =>
      offers(house, spot) || [`lines.${line}`, ...otherOdds(line)].some((field) => isInvalid(errors, field)),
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
            onClick={() =>
              change((old) => ({ ...old, pays: withParityLines(PAY_TABLES[name], betsOf(old), old.pays) }))
            }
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

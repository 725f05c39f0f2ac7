import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import { Dice } from '../../../../ui/dice';
import { ALL_THROWS, isGrade, rowsIn, type Row } from '../../rules/throw-table';
import { keeps, STOCK, type Custom, type Customs } from '../../rules/throws';
import './bo-bing.css';

export function rowName(row: Row): string {
  if (isGrade(row)) return t('boBing.screens.throws.grade', { grade: row });
  return row === 'nothing' ? t('boBing.call.nothing') : t('boBing.screens.throws.prize', { row, stock: STOCK[row] });
}

const RANKED_BY: Readonly<Partial<Record<Row, Custom>>> = {
  'five-alike': 'five-by-number',
  'six-alike': 'sixes-equal',
};

/** What a row's throws are, and how this house breaks a tie among them. */
export function rowText(row: Row, house: Customs): string {
  const custom = RANKED_BY[row];
  return t(`boBing.screens.row.${row}`, { case: custom && keeps(house, custom) ? 'custom' : '' });
}

/** The throws, best first, each with an example and the number of ways to throw it. */
export function ThrowsTable({ house, only = () => true }: { house: Customs; only?: (row: Row) => boolean }): VNode {
  return (
    <table class="bb-throws">
      <thead>
        <tr>
          <th scope="col">{t('boBing.screens.throws.throw')}</th>
          <th scope="col">{t('boBing.screens.throws.example')}</th>
          <th scope="col">{t('boBing.screens.throws.ways', { all: ALL_THROWS })}</th>
        </tr>
      </thead>
      <tbody>
        {rowsIn(house)
          .filter(({ row }) => only(row))
          .map(({ row, faces, ways }) => (
            <tr key={row} data-row={row}>
              <th scope="row">
                {rowName(row)}
                <small>{rowText(row, house)}</small>
              </th>
              <td>
                <Dice faces={faces} />
              </td>
              <td>{t('boBing.screens.throws.number', { ways })}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

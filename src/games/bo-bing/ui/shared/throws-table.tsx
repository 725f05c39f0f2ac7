import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import { Dice } from '../../../../ui/dice';
import { ALL_THROWS, isGrade, ROWS, type Row } from '../../rules/throw-table';
import { STOCK } from '../../rules/throws';
import './bo-bing.css';

export function rowName(row: Row): string {
  if (isGrade(row)) return t('boBing.screens.throws.grade', { grade: row });
  return row === 'nothing' ? t('boBing.call.nothing') : t('boBing.screens.throws.prize', { row, stock: STOCK[row] });
}

/** The throws, best first, each with an example and the number of ways to throw it. */
export function ThrowsTable({ only = () => true }: { only?: (row: Row) => boolean }): VNode {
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
        {ROWS.filter(({ row }) => only(row)).map(({ row, faces, ways }) => (
          <tr key={row} data-row={row}>
            <th scope="row">
              {rowName(row)}
              <small>{t(`boBing.screens.row.${row}`)}</small>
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

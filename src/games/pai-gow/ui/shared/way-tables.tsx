import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import { rankIndex, RANKS } from '../../rules/cards';
import type { HouseWay } from '../../rules/house-way';
import { CELL_ORDER, gridCell, rowCell, type Cell } from '../../rules/house-way-grid';

function WayCell({ cell }: { cell: Cell }): VNode {
  return (
    <td class={`cell-${cell}`} aria-label={t(`paiGow.screens.cell.${cell}.means`)}>
      {t(`paiGow.screens.cell.${cell}.sign`)}
    </td>
  );
}

export function RankHeads({ ranks }: { ranks: readonly number[] }): VNode {
  return (
    <>
      {ranks.map((rank) => (
        <th key={rank} scope="col">
          {rankIndex(rank)}
        </th>
      ))}
    </>
  );
}

/** Explains only the cells that this way uses. */
export function CellLegend({ way }: { way: HouseWay }): VNode {
  return (
    <ul class="cell-legend">
      {CELL_ORDER.filter((cell) => (way.twoPair + way.quads).includes(cell)).map((cell) => (
        <li key={cell}>
          <b class={`cell-${cell}`}>{t(`paiGow.screens.cell.${cell}.sign`)}</b>
          {t(`paiGow.screens.cell.${cell}.means`)}
        </li>
      ))}
    </ul>
  );
}

/** The head and body of a table with a cell for each two pairs. */
export function TwoPairGrid({ cell }: { cell: (higher: number, lower: number) => VNode }): VNode {
  const lowers = RANKS.slice(0, -1);
  return (
    <>
      <thead>
        <tr>
          <td />
          <RankHeads ranks={lowers} />
        </tr>
      </thead>
      <tbody>
        {RANKS.slice(1)
          .toReversed()
          .map((higher) => (
            <tr key={higher}>
              <th scope="row">{rankIndex(higher)}</th>
              {lowers.filter((lower) => lower < higher).map((lower) => cell(higher, lower))}
            </tr>
          ))}
      </tbody>
    </>
  );
}

export function TwoPairTable({ way }: { way: HouseWay }): VNode {
  return (
    <table class="way-table" data-table="two-pair">
      <TwoPairGrid cell={(higher, lower) => <WayCell key={lower} cell={gridCell(way.twoPair, higher, lower)} />} />
    </table>
  );
}

export function QuadsTable({ way }: { way: HouseWay }): VNode {
  return (
    <table class="way-table" data-table="quads">
      <thead>
        <tr>
          <RankHeads ranks={RANKS} />
        </tr>
      </thead>
      <tbody>
        <tr>
          {RANKS.map((rank) => (
            <WayCell key={rank} cell={rowCell(way.quads, rank)} />
          ))}
        </tr>
      </tbody>
    </table>
  );
}

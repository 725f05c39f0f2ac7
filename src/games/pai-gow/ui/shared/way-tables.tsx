import type { VNode } from 'preact';
import { tDynamic } from '../../../../i18n';
import { rankIndex, RANKS } from '../../rules/cards';
import { listOf, type HouseWay } from '../../rules/house-way';
import { cellsUsed, gridCell, rowCell, type Cell } from '../../rules/house-way-grid';
import { cellFacts } from '../../rules/rule-phrases';

/** How a chart shows a cell: its class, its short sign, and what it means. */
export function cellLook(cell: Cell): { className: string; sign: string; means: string } {
  const facts = cellFacts(cell);
  const words = (part: string): string => tDynamic(`paiGow.screens.cell.${facts.cell}.${part}`, facts);
  return { className: `cell-${facts.cell}`, sign: words('sign'), means: words('means') };
}

function WayCell({ cell }: { cell: Cell }): VNode {
  const { className, sign, means } = cellLook(cell);
  return (
    <td class={className} aria-label={means}>
      {sign}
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
  const { twoPair, quads } = listOf(way);
  return (
    <ul class="cell-legend">
      {cellsUsed([...twoPair, quads])
        .map(cellLook)
        .map(({ className, sign, means }) => (
          <li key={sign}>
            <b class={className}>{sign}</b>
            {means}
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
      <TwoPairGrid
        cell={(higher, lower) => <WayCell key={lower} cell={gridCell(listOf(way).twoPair, higher, lower)} />}
      />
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
            <WayCell key={rank} cell={rowCell(listOf(way).quads, rank)} />
          ))}
        </tr>
      </tbody>
    </table>
  );
}

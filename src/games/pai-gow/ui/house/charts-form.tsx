import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sameJson } from '../../../../formats/same-json';
import { t } from '../../../../i18n';
import { Confirm } from '../../../../ui/confirm';
import { RadioGroup, Select } from '../../../../ui/fields';
import { WAY_NAMES, WAYS } from '../../rules/built-in-house-ways';
import { rankIndex, RANKS } from '../../rules/cards';
import { withCell } from '../../rules/edit-way';
import { listOf } from '../../rules/house-way';
import { CELL_ORDER, CELLS, gridCell, isLetterCell, rowCell, type Cell } from '../../rules/house-way-grid';
import type { RuleList } from '../../rules/way-rules';
import { cellLook } from '../shared/way-tables';
import { CellPainter, type PaintRow } from './cell-painter';
import { LowSelect } from './low-select';
import type { WayProps } from './way-props';

type ChartName = 'twoPair' | 'quads';
type WayName = (typeof WAY_NAMES)[number];

export function squareName([higher = 0, lower]: readonly number[]): string {
  return lower ? t('paiGow.house.way.pairs', { higher, lower }) : t('paiGow.house.way.four', { rank: higher });
}

function rowsOf({ twoPair, quads }: RuleList, chart: ChartName): PaintRow[] {
  const square = (cell: Cell, ...ranks: number[]): PaintRow['cells'][number] => ({
    ranks,
    cell,
    name: squareName(ranks),
  });
  if (chart === 'quads') return [{ head: '', cells: RANKS.map((rank) => square(rowCell(quads, rank), rank)) }];
  return RANKS.slice(1)
    .toReversed()
    .map((higher) => ({
      head: rankIndex(higher),
      cells: RANKS.filter((lower) => lower < higher).map((lower) =>
        square(gridCell(twoPair, higher, lower), higher, lower),
      ),
    }));
}

interface CellChoiceProps {
  readonly name: string;
  readonly label: string;
  readonly value: Cell;
  readonly onChange: (cell: Cell) => void;
}

/** What a square of a chart says: one of the four usual answers, or any Low. */
export function CellChoice({ name, label, value, onChange }: CellChoiceProps): VNode {
  return (
    <div class="brushes">
      <RadioGroup
        name={name}
        label={label}
        value={isLetterCell(value) ? value : 'low'}
        values={[...CELL_ORDER, 'low']}
        words={(cell) => (cell === 'low' ? t('paiGow.editor.charts.other') : cellLook(cell).sign)}
        note={cellLook(value).means}
        onChange={(cell) => onChange(cell === 'low' ? 'AJ' : cell)}
      />
      {!isLetterCell(value) && (
        <LowSelect
          name={`${name}.low`}
          label={t('paiGow.editor.charts.least')}
          value={value}
          singles
          onChange={onChange}
        />
      )}
    </div>
  );
}

function ChartForm({ list, change, chart }: WayProps & { chart: ChartName }): VNode {
  const [brush, setBrush] = useState<Cell>(CELLS.split);
  const [picked, setPicked] = useState<WayName | null>(null);
  const [asking, setAsking] = useState(false);
  const chartOf = (name: WayName): RuleList[ChartName] => listOf(WAYS[name])[chart];
  // Several ways have the same chart, so the one that was picked comes first.
  const same = [picked, ...WAY_NAMES].find((name) => name && sameJson(chartOf(name), list[chart])) ?? null;
  const fill = (name: WayName): void => change((old) => ({ ...old, [chart]: chartOf(name) }));
  const pick = (name: WayName | null): void => {
    setPicked(name);
    if (same && name) fill(name);
    else setAsking(true);
  };
  return (
    <>
      <h3>{t(`paiGow.house.way.${chart}`)}</h3>
      <p class="quiet">{t(`paiGow.screens.way.${chart}`)}</p>
      <div class="brushes">
        <Select
          name={`fill-${chart}`}
          label={t('paiGow.editor.charts.fill')}
          value={same}
          values={same ? WAY_NAMES : [null, ...WAY_NAMES]}
          words={(name) => (name ? t(`paiGow.way.${name}`) : t('paiGow.editor.charts.own'))}
          onChange={pick}
        />
      </div>
      <CellChoice name={`brush-${chart}`} label={t('paiGow.house.way.brush')} value={brush} onChange={setBrush} />
      <CellPainter
        name={chart}
        columns={chart === 'quads' ? RANKS : RANKS.slice(0, -1)}
        rows={rowsOf(list, chart)}
        onPaint={(ranks) => change((old) => withCell(old, ranks, brush))}
      />
      {asking && picked && (
        <Confirm
          title={t('paiGow.editor.charts.replaceTitle')}
          warning={t('paiGow.editor.charts.replaceWarning', { way: picked })}
          action={t('paiGow.editor.start.replace')}
          onConfirm={() => fill(picked)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function ChartsForm(props: WayProps): VNode {
  return (
    <>
      <ChartForm {...props} chart="twoPair" />
      <ChartForm {...props} chart="quads" />
    </>
  );
}

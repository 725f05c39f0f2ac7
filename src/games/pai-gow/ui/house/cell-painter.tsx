import type { TargetedPointerEvent, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../../../i18n';
import type { Cell } from '../../rules/house-way-grid';
import { cellLook, RankHeads } from '../shared/way-tables';

export interface PaintRow {
  readonly head: string;
  /** One for each column, from the left: its ranks, what it holds, and its name for a screen reader. */
  readonly cells: readonly { readonly ranks: readonly number[]; readonly cell: Cell; readonly name: string }[];
}

interface CellPainterProps {
  readonly name: string;
  readonly columns: readonly number[];
  readonly rows: readonly PaintRow[];
  readonly onPaint: (ranks: readonly number[]) => void;
}

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** A fast stroke reports only a few points, so the line between them is checked in steps smaller than a cell. */
const STEP_PX = 12;

/** A grid of cells to paint with a tap or a stroke. It is one Tab stop: arrow keys move, and Enter or Space paints. */
export function CellPainter({ name, columns, rows, onPaint }: CellPainterProps): VNode {
  const table = useRef<HTMLTableElement>(null);
  const last = useRef<{ x: number; y: number } | null>(null);
  const [focused, setFocused] = useState(rows[0]?.cells[0]?.ranks.join());

  const strokeTo = ({ clientX: x, clientY: y }: PointerEvent): void => {
    const from = last.current ?? { x, y };
    const steps = Math.ceil(Math.hypot(x - from.x, y - from.y) / STEP_PX) || 1;
    for (let step = 1; step <= steps; step++) {
      const under = document.elementFromPoint(
        from.x + ((x - from.x) * step) / steps,
        from.y + ((y - from.y) * step) / steps,
      );
      const ranks = table.current?.contains(under) ? under?.getAttribute('data-cell') : null;
      if (ranks) onPaint(ranks.split(',').map(Number));
    }
    last.current = { x, y };
  };
  const begin = (event: TargetedPointerEvent<HTMLButtonElement>): void => {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    last.current = null;
    strokeTo(event);
  };
  const move = (event: KeyboardEvent, row: number, column: number): void => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const next = rows[row + arrow[0]]?.cells[column + arrow[1]];
    if (next) table.current?.querySelector<HTMLElement>(`[data-cell="${next.ranks.join()}"]`)?.focus();
  };

  return (
    <>
      <small class="quiet painter-hint">{t('paiGow.house.way.slide')}</small>
      <div class="painter">
        <table ref={table} data-painter={name}>
          <thead>
            <tr>
              <td />
              <RankHeads ranks={columns} />
            </tr>
          </thead>
          <tbody>
            {rows.map(({ head, cells }, row) => (
              <tr key={row}>
                {head ? <th scope="row">{head}</th> : <td />}
                {cells.map(({ ranks, cell, name: cellName }, column) => (
                  <td key={column}>
                    <button
                      type="button"
                      class={cellLook(cell).className}
                      data-cell={ranks.join()}
                      tabIndex={ranks.join() === focused ? 0 : -1}
                      aria-label={t('paiGow.house.way.cell', {
                        name: cellName,
                        means: cellLook(cell).means,
                      })}
                      onFocus={() => setFocused(ranks.join())}
                      onKeyDown={(event) => move(event, row, column)}
                      onClick={() => onPaint(ranks)}
                      onPointerDown={begin}
                      onPointerMove={(event) =>
                        event.isPrimary && event.currentTarget.hasPointerCapture(event.pointerId) && strokeTo(event)
                      }
                    >
                      {cellLook(cell).sign}
                    </button>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

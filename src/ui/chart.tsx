import type { VNode } from 'preact';
import { t } from '../i18n';
import { formatDay } from '../i18n/format';
import type { DailyValue } from '../study/trends';
import './words/en/ui';

const [WIDTH, HEIGHT] = [440, 190];
const PLOT = { left: 66, right: WIDTH - 14, top: 14, bottom: HEIGHT - 30 };

interface ChartProps {
  readonly name: string;
  /** Shown in place of the chart when there are no points. */
  readonly empty: string;
  readonly points: readonly DailyValue[];
  readonly max: number;
  readonly format: (value: number) => string;
  /** A value to aim for, drawn as a dashed line. */
  readonly aim?: number;
}

/** One value for each day of practice, as a line and as a table. */
export function Chart({ name, empty, points, max, format, aim }: ChartProps): VNode {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <p class="quiet">{empty}</p>;
  const x = (index: number): number =>
    PLOT.left + 10 + (PLOT.right - PLOT.left - 20) * (points.length > 1 ? index / (points.length - 1) : 0.5);
  const y = (value: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / max;
  const summary = t('chart.trend', {
    name,
    count: points.length,
    first: format(first.value),
    last: format(last.value),
  });
  return (
    <>
      <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
        {[0, max / 2, max].map((value) => (
          <g key={value}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(value)} y2={y(value)} />
            <text x={PLOT.left - 8} y={y(value) + 5} text-anchor="end">
              {format(value)}
            </text>
          </g>
        ))}
        {aim !== undefined && <line class="aim" x1={PLOT.left} x2={PLOT.right} y1={y(aim)} y2={y(aim)} />}
        <polyline points={points.map(({ value }, index) => `${x(index)},${y(value)}`).join(' ')} />
        {points.map(({ day, value }, index) => (
          <circle key={day} cx={x(index)} cy={y(value)} r={5} />
        ))}
        {first !== last && (
          <text x={PLOT.left} y={HEIGHT - 6}>
            {formatDay(first.day)}
          </text>
        )}
        <text x={first === last ? x(0) : PLOT.right} y={HEIGHT - 6} text-anchor={first === last ? 'middle' : 'end'}>
          {formatDay(last.day)}
        </text>
      </svg>
      <details class="fold-out">
        <summary>{t('chart.asTable')}</summary>
        <table class="chart-table">
          <thead>
            <tr>
              <th scope="col">{t('chart.day')}</th>
              <th scope="col">{name}</th>
              <th scope="col">{t('chart.tries')}</th>
            </tr>
          </thead>
          <tbody>
            {points.map(({ day, value, tries }) => (
              <tr key={day}>
                <th scope="row">{formatDay(day)}</th>
                <td>{format(value)}</td>
                <td>{tries}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}

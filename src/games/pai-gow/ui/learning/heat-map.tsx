import type { VNode } from 'preact';
import { shuffled, stream } from '../../../../engine/random';
import { t } from '../../../../i18n';
import { randomSeed } from '../../../../storage/browser/random-id';
import type { Accuracy } from '../../../../study/trends';
import { CELLS, formatCell } from '../../course/two-pair-hands';
import { rankIndex } from '../../rules/cards';
import { TwoPairGrid } from '../shared/way-tables';
import './heat-map.css';

const HEATS = ['sure', 'shaky', 'weak', 'unseen'] as const;
type Heat = (typeof HEATS)[number];

function heatOf(tally: Accuracy | undefined): Heat {
  if (!tally) return 'unseen';
  if (tally.right === tally.tries) return 'sure';
  return tally.right * 2 > tally.tries ? 'shaky' : 'weak';
}

const WEAKEST_FIRST: readonly Heat[] = ['weak', 'shaky', 'unseen', 'sure'];
const CELLS_IN_A_DRILL = 10;

function weakestCells(tallies: ReadonlyMap<string, Accuracy>): string[] {
  const cells = shuffled(stream(randomSeed()), CELLS.map(formatCell));
  return WEAKEST_FIRST.flatMap((heat) => cells.filter((id) => heatOf(tallies.get(id)) === heat)).slice(
    0,
    CELLS_IN_A_DRILL,
  );
}

/** The learner's accuracy for each cell of the two-pair grid. There are 78, so only cells with a miss are Tab stops. */
export function HeatMap({
  tallies,
  onDrill,
}: {
  tallies: ReadonlyMap<string, Accuracy>;
  onDrill: (cells: readonly string[]) => void;
}): VNode {
  const cell = (higher: number, lower: number): VNode => {
    const id = formatCell({ higher, lower });
    const tally = tallies.get(id);
    const result = tally ? t('paiGow.heat.label', { ...tally }) : t('paiGow.heat.unseen');
    return (
      <td key={id}>
        <button
          type="button"
          class={`heat-${heatOf(tally)}`}
          data-cell={id}
          tabIndex={tally && heatOf(tally) !== 'sure' ? 0 : -1}
          aria-label={t('paiGow.heat.drillCell', { higher: rankIndex(higher), lower: rankIndex(lower), result })}
          onClick={() => onDrill([id])}
        >
          {tally && t('paiGow.heat.cell', { ...tally })}
        </button>
      </td>
    );
  };
  return (
    <section class="learn-panel">
      <h2>{t('paiGow.heat.title')}</h2>
      <p class="small-print">{t('paiGow.heat.about')}</p>
      <ul class="heat-legend">
        {HEATS.map((heat) => (
          <li key={heat}>
            <i class={`heat-${heat}`} />
            {t(`paiGow.heat.${heat}`)}
          </li>
        ))}
      </ul>
      <table class="heat-map" aria-label={t('paiGow.heat.title')}>
        <TwoPairGrid cell={cell} />
      </table>
      <div class="buttons">
        <button type="button" class="button" data-drill-cells onClick={() => onDrill(weakestCells(tallies))}>
          {t('paiGow.heat.drill')}
        </button>
      </div>
    </section>
  );
}

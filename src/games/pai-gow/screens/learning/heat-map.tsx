import type { VNode } from 'preact';
import type { Tally } from '../../../../study/trends';
import { t } from '../../../../text';
import { RANKS } from '../../rules/cards';
import { rankIndex } from '../way-words';
import { RankHeads } from '../way-tables';
import './heat-map.css';

const HEATS = ['sure', 'shaky', 'weak', 'unseen'] as const;
type Heat = (typeof HEATS)[number];

function heatOf(tally: Tally | undefined): Heat {
  if (!tally) return 'unseen';
  if (tally.right === tally.tries) return 'sure';
  return tally.right * 2 > tally.tries ? 'shaky' : 'weak';
}

/** How each cell of the two-pair grid has gone. */
export function HeatMap({
  tallies,
  onDrill,
}: {
  tallies: ReadonlyMap<string, Tally>;
  onDrill: (drill: string) => void;
}): VNode {
  const lowers = RANKS.slice(0, -1);
  const cell = (id: string): VNode => {
    const tally = tallies.get(id);
    const label = tally ? t('paiGow.heat.label', { ...tally }) : t('paiGow.heat.unseen');
    return (
      <td key={id} class={`heat-${heatOf(tally)}`} data-cell={id} aria-label={label}>
        {tally && t('paiGow.heat.cell', { ...tally })}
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
                {lowers.filter((lower) => lower < higher).map((lower) => cell(`${higher}-${lower}`))}
              </tr>
            ))}
        </tbody>
      </table>
      <div class="buttons">
        <button type="button" class="button" onClick={() => onDrill('house-way')}>
          {t('paiGow.heat.drill')}
        </button>
      </div>
    </section>
  );
}

import type { VNode } from 'preact';
import { t } from '../i18n';
import './dice.css';

/** Places on a three-by-three grid, counted in reading order. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }: { face: number }): VNode {
  return (
    <svg class="die" viewBox="0 0 40 40" aria-hidden="true">
      <rect x="0.5" y="0.5" width="39" height="39" rx="7" />
      {PIPS[face - 1]?.map((place) => (
        <circle
          key={place}
          class={face === 1 || face === 4 ? 'red' : undefined}
          cx={10 + (place % 3) * 10}
          cy={10 + Math.floor(place / 3) * 10}
          r={face === 1 ? 9 : 4}
        />
      ))}
    </svg>
  );
}

export function Dice({ faces }: { faces: readonly number[] }): VNode {
  return (
    <span class="dice" role="img" aria-label={t('dice', { faces })}>
      {faces.map((face, index) => (
        <Die key={index} face={face} />
      ))}
    </span>
  );
}

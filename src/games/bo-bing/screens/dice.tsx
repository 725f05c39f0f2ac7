import type { VNode } from 'preact';
import { t } from '../../../text';
import './bo-bing.css';

/** Where each face's pips are, as cells of a grid of three by three. */
const PIPS: readonly (readonly number[])[] = [
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];

export function Die({ face }: { face: number }): VNode {
  const [radius, spacing] = face === 1 ? [5.5, 0] : face === 4 ? [3, 5] : [2.3, 6];
  return (
    <svg class={face === 1 || face === 4 ? 'bb-die red' : 'bb-die'} viewBox="-12 -12 24 24" aria-hidden="true">
      {PIPS[face - 1]?.map((cell) => (
        <circle key={cell} cx={((cell % 3) - 1) * spacing} cy={(Math.floor(cell / 3) - 1) * spacing} r={radius} />
      ))}
    </svg>
  );
}

export function Dice({ faces }: { faces: readonly number[] }): VNode {
  return (
    <span class="bb-dice" role="img" aria-label={t('boBing.screens.dice', { faces })}>
      {faces.map((face, index) => (
        <Die key={index} face={face} />
      ))}
    </span>
  );
}

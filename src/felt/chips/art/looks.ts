import type { ChipColour, ChipSet } from '../../../engine/chips';
import type { Cents } from '../../../engine/money';

/** The corners of a shape on a chip's edge: across its spot from −1 to 1, and down the edge from 0 to 1. */
export type Shape = readonly (readonly [across: number, down: number])[];

export interface Look {
  readonly clay: string;
  readonly spot: string;
  /** The line between two chips, where a dark one would not show. */
  readonly seam?: string;
  /** One edge spot. No two colours share it, so that a chip can be told without its colour. */
  readonly pattern: readonly Shape[];
}

function bar(left: number, right: number, top: number = 0, bottom: number = 1): Shape {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** A shape with a level top and bottom, each given by its two ends. */
function taper(topLeft: number, topRight: number, bottomLeft: number, bottomRight: number): Shape {
  return [
    [topLeft, 0],
    [topRight, 0],
    [bottomRight, 1],
    [bottomLeft, 1],
  ];
}

const DIAMOND: Shape = [
  [0, -0.1],
  [1.1, 0.5],
  [0, 1.1],
  [-1.1, 0.5],
];
const CREAM = '#fffaf0';
const INK = '#1b1d24';

export const LOOKS: Readonly<Record<ChipColour, Look>> = {
  coin: { clay: '#c3c9cf', spot: '#7c848d', pattern: [-1.5, -0.5, 0.5, 1.5].map((at) => bar(at - 0.14, at + 0.14)) },
  white: { clay: '#f4f0e4', spot: '#2456b3', pattern: [bar(-0.42, 0.42)] },
  blue: { clay: '#2a6fd6', spot: CREAM, pattern: [taper(0, 1, -1, 0)] },
  pink: { clay: '#f291b8', spot: INK, pattern: [taper(0, 0, -0.9, 0.9)] },
  red: { clay: '#d6222b', spot: '#ffd9c2', pattern: [taper(-0.3, 0.3, -0.75, 0.75)] },
  yellow: { clay: '#f3cf2e', spot: INK, pattern: [taper(-1, 0, 0, 1)] },
  green: { clay: '#1fa355', spot: CREAM, pattern: [bar(-0.85, -0.25), bar(0.25, 0.85)] },
  black: { clay: '#1f2127', spot: CREAM, seam: '#9aa1ac', pattern: [bar(-1, -0.62), bar(-0.19, 0.19), bar(0.62, 1)] },
  purple: { clay: '#8344c9', spot: '#ffe27a', pattern: [DIAMOND] },
  orange: { clay: '#f5821f', spot: INK, pattern: [taper(-0.9, 0.9, 0.9, -0.9)] },
  tan: { clay: '#d2b183', spot: '#5a2d0c', pattern: [bar(-0.9, 0, 0, 0.5), bar(0, 0.9, 0.5, 1)] },
  brown: { clay: '#7d4a26', spot: CREAM, pattern: [taper(-0.9, 0.9, 0, 0)] },
  grey: { clay: '#80868f', spot: CREAM, pattern: [bar(-1, 1, 0.3, 0.72)] },
};

export function colourOf(chip: Cents, set: ChipSet): ChipColour {
  return set.find(({ value }) => value === chip)?.colour ?? 'grey';
}

/** Names some chips in the key of a piece of art. Two houses may give one value different colours. */
export function chipsKey(chips: readonly Cents[], set: ChipSet): string {
  return chips.map((chip, i) => (chip === chips[i - 1] ? '+' : `${colourOf(chip, set)}${chip}`)).join('');
}

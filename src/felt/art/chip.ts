import { chipsFor, type Cents } from '../../engine/money';
import { FULL_TURN } from '../geometry';
import type { Art, Pen } from '../picture';
import { fill, IVORY, NIGHT, outline, oval, shadowed, withSavedPen, write } from './pen';

/** Each is the colour of the real chip of that value, so that a learner has nothing to unlearn. */
const COLOURS: Readonly<Record<Cents, readonly [clay: string, spots?: string]>> = {
  25: ['#aab1b9', '#6a727b'],
  100: ['#f4f0e4', '#2456b3'],
  500: ['#c4202a'],
  2500: ['#1c8a47'],
  10000: ['#22242a'],
  50000: ['#7138ab'],
};

/** A taller stack is drawn at this height, because nobody could count more chips by eye. */
const TALLEST = 8;

function paintChip(pen: Pen, chip: Cents, radius: number, turn: number, top: boolean): void {
  const [clay, spots = IVORY] = COLOURS[chip] ?? [NIGHT];
  oval(pen, 0, 0, radius);
  shadowed(pen, 2.5, 1.5, () => fill(pen, clay));
  for (let spot = 0; spot < 6; spot++) {
    const at = turn + (spot * FULL_TURN) / 6;
    pen.beginPath();
    pen.arc(0, 0, radius * 0.88, at, at + 0.36);
    outline(pen, spots, radius * 0.22);
  }
  oval(pen, 0, 0, radius);
  outline(pen, 'rgba(0, 0, 0, 0.45)', 0.8);
  if (!top) return;
  oval(pen, 0, 0, radius * 0.66);
  fill(pen, IVORY);
  oval(pen, 0, 0, radius * 0.71);
  outline(pen, 'rgba(0, 0, 0, 0.3)', 1);
  const value = chip < 100 ? `${chip}¢` : String(chip / 100);
  write(pen, value, 0, 0, radius * (value.length > 2 ? 0.64 : 0.82), NIGHT, radius * 1.2);
}

/** A stack of chips, the first at the bottom. */
export function chipsArt(chips: readonly Cents[], radius: number): Art {
  const shown = chips.length > TALLEST ? [...chips.slice(0, TALLEST - 1), ...chips.slice(-1)] : chips;
  const rise = radius * 0.11;
  return {
    key: `chips:${shown.join()}:${radius}`,
    width: radius * 2,
    height: radius * 2 + rise * TALLEST,
    paint(pen) {
      shown.forEach((chip, i) =>
        withSavedPen(pen, () => {
          pen.translate(0, ((shown.length - 1) / 2 - i) * rise);
          paintChip(pen, chip, radius, i * 0.5, i === shown.length - 1);
        }),
      );
    },
  };
}

export function sumArt(sum: Cents, radius: number): Art {
  return chipsArt(chipsFor(sum), radius);
}

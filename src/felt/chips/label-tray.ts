import { formatMoney, type Cents } from '../../engine/money';
import { chipsArt } from '../art/chip';
import { buttonArt, plateArt } from '../art/controls';
import { centre, shift, type Box, type Point } from '../geometry';
import { carry, type Intent } from '../gestures/carry';
import { combine, type Layer } from '../interactive';
import { button } from '../layers/button';
import { DEPTH, type Sprite } from '../picture';
import type { MenuItem } from '../table';

/** What a game tells the tray in which chips with labels are counted out and added up. */
export interface LabelTray {
  readonly boxes: Readonly<Record<'sum' | 'undo' | 'clear', Box>>;
  readonly words: Readonly<Record<'sum' | 'undo' | 'clear', string>>;
  /** What each step has added. */
  readonly steps: readonly Cents[];
  /** The chips that are drawn for them, the newest last. */
  readonly chips: readonly Cents[];
  readonly wellAt: (chip: Cents) => Point;
  readonly multiplier: { readonly id: string; readonly label: string; readonly box: Box; readonly run: () => void };
  /** Leaves only these steps. */
  readonly keep: (steps: readonly Cents[]) => void;
  readonly menu: readonly MenuItem[];
  readonly readDrop: (point: Point) => Intent | undefined;
}

const RADIUS = 18;

function counted({ boxes: { sum: box }, steps, chips, wellAt }: LabelTray): Sprite[] {
  const pile = shift(centre(box), 24 - box.width / 2, 0);
  const amount = plateArt(formatMoney(steps.reduce((sum, step) => sum + step, 0)), box.height > 60 ? 26 : 21);
  const scale = Math.min(1, (box.width - 46) / amount.width);
  return [
    { id: 'sum-well', art: buttonArt('', box.width, box.height, 'felt'), depth: DEPTH.controls - 1, ...centre(box) },
    { id: 'sum', group: 'sum', art: chipsArt(chips, RADIUS), depth: DEPTH.controls, ...pile },
    {
      id: 'sum-amount',
      group: 'sum',
      art: amount,
      depth: DEPTH.controls + 2,
      scaleX: scale,
      scaleY: scale,
      ...shift(centre(box), 21, 0),
    },
    // The newest chip moves from the rack to the pile, and fades out there.
    ...chips.slice(-1).map((chip) => ({
      id: `sum-chip-${steps.length}`,
      art: chipsArt([chip], RADIUS),
      depth: DEPTH.controls + 1,
      alpha: 0,
      from: { ...wellAt(chip), alpha: 1 },
      ...pile,
    })),
  ];
}

/** The counted chips and their total, as the thing `sum`, with the buttons that multiply them or take them back. */
export function labelTray(tray: LabelTray): Layer {
  const { boxes, words, steps, multiplier, keep } = tray;
  const drag = (from: Point): ReturnType<typeof carry> => carry('sum', from, ({ to }) => tray.readDrop(to));
  return combine([
    { sprites: counted(tray), things: [{ id: 'sum', label: words.sum, box: boxes.sum, tap: tray.menu, drag }] },
    button(multiplier.id, multiplier.label, multiplier.box, 'plain', multiplier.run, { repeats: true }),
    button('undo', words.undo, boxes.undo, 'plain', () => keep(steps.slice(0, -1)), { repeats: true }),
    button('clear', words.clear, boxes.clear, 'plain', () => keep([])),
  ]);
}

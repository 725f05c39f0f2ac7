import { centre, clamp, type Box } from '../../../../felt/geometry';
import { MIN_TARGET_SIZE } from '../../../../felt/interactive';
import { FACES, SIZES } from '../../rules/spots';
import type { Layout } from './layout';
import { columns, grid, rows, splitNamed } from './split-box';

export const PAD_KINDS = ['announce', 'key'] as const;

export type PadKind = (typeof PAD_KINDS)[number];

export const SUMS: readonly number[] = Array.from({ length: 16 }, (_, i) => i + 3);

interface PadLayout {
  readonly panel: Box;
  readonly title: Box;
  readonly display: Box;
  /** By the id of each key: `face-3`, `sum-11`, `size-big`, `back`, `close` and `confirm`. */
  readonly keys: ReadonlyMap<string, Box>;
}

const GAP = 5;
const RIM = 10;

/** A pad opens over the layout, just above the close-up of the dice. Its keys grow on a small screen. */
export function layPad({ area, closeUp, unit }: Layout, kind: PadKind): PadLayout {
  const lines = kind === 'announce' ? 5 : 3;
  const pitch = Math.min(
    Math.max(58, MIN_TARGET_SIZE / unit + GAP),
    (area.height + area.y - 2 * RIM) / 5,
    area.width / 8.5,
  );
  const [width, height] = [pitch * 8 + 2 * RIM, pitch * lines - GAP + 2 * RIM];
  const x = clamp(centre(closeUp).x - width / 2, area.x, area.x + area.width - width);
  const panel = { x, y: area.y + area.height - height, width, height };
  const inner = { x: x + RIM, y: panel.y + RIM, width: width - 2 * RIM, height: height - 2 * RIM };
  const [head = inner, dice = inner, ...rest] = rows(inner, new Array<number>(lines).fill(1), GAP);
  const { title, display, close } = splitNamed(columns, head, { title: 3.3, display: 3.3, close: 1.4 }, GAP);
  const label = (ids: readonly string[], boxes: readonly Box[]): [string, Box][] =>
    ids.map((id, i) => [id, boxes[i] ?? inner]);
  const last = rest.pop() ?? inner;
  const ending =
    kind === 'announce'
      ? [
          ...label(
            SUMS.map((sum) => `sum-${sum}`),
            rest.flatMap((row) => grid(row, SUMS.length / 2, 1, GAP)),
          ),
          ...label([...SIZES.map((size) => `size-${size}`), 'confirm'], columns(last, [1, 1, 1, 1.5], GAP)),
        ]
      : label(['confirm'], [last]);
  const faces = label(
    [...FACES.map((face) => `face-${face}`), 'back'],
    columns(dice, [...FACES.map(() => 1.1), 1.4], GAP),
  );
  return { panel, title, display, keys: new Map([...faces, ...ending, ['close', close]]) };
}

import { fill, font, GOLD, IVORY, outline, PRINT, roundedRect, shadowed, write } from '../../../../felt/art/pen';
import type { Box } from '../../../../felt/geometry';
import type { Art, Pen } from '../../../../felt/picture';

/** The banker's tray: a heading, room for chips beside their sum, and a line for what the banker has put in. */
export function poolArt({ width, height }: Box, heading: string, sum: string, paidIn: string): Art {
  return {
    key: `pool:${width}:${height}:${heading}:${sum}:${paidIn}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 14);
      fill(pen, 'rgba(6, 26, 20, 0.8)');
      outline(pen, GOLD, 2);
      write(pen, heading, 0, 15 - height / 2, 16, GOLD, width - 14);
      write(pen, sum, 28, -1, 26, IVORY, width - 70);
      write(pen, paidIn, 0, height / 2 - 16, 18, '#ffb38a', width - 12);
    },
  };
}

export type Line = readonly [name: string, ...figures: string[]];

const LINE = 29;
const HEADING = 44;
const FIGURE = 78;
const NAME_SIZE = 19;

/** A name that begins at `left`, where `write` would centre it. */
function writeFrom(pen: Pen, name: string, left: number, y: number, room: number): void {
  pen.font = font(NAME_SIZE);
  write(pen, name, left + Math.min(room, pen.measureText(name).width) / 2, y, NAME_SIZE, IVORY, room);
}

/** A card of names and figures, in two columns under the same headings. */
export function boardArt(width: number, title: string, headings: Line, lines: readonly Line[]): Art {
  const rows = Math.ceil(lines.length / 2);
  const height = HEADING + (rows + 1) * LINE;
  const half = width / 2;
  return {
    key: `board:${width}:${title}:${headings.join()}:${lines.join()}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 14);
      shadowed(pen, 10, 3, () => fill(pen, '#14222e'));
      outline(pen, GOLD, 2);
      write(pen, title, 0, 21 - height / 2, 20, GOLD, width - 90);
      write(pen, '×', half - 24, 21 - height / 2, 30, IVORY);
      [lines.slice(0, rows), lines.slice(rows)].forEach((column, side) => {
        [headings, ...column].forEach(([name, ...figures], row) => {
          const [left, y] = [(side - 1) * half + 12, HEADING + 6 + row * LINE - height / 2];
          const room = half - 24 - figures.length * FIGURE;
          if (row % 2 === 1) {
            roundedRect(pen, left + half / 2 - 12, y, half - 16, LINE, 5);
            fill(pen, 'rgba(255, 255, 255, 0.07)');
          }
          writeFrom(pen, name, left + 4, y, room - 12);
          figures.forEach((figure, i) =>
            write(pen, figure, left + room + (i + 0.5) * FIGURE, y, row ? 20 : 16, row ? GOLD : PRINT, FIGURE - 6),
          );
        });
      });
    },
  };
}

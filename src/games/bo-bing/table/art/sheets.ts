import { fill, GOLD, IVORY, outline, oval, roundedRect, write } from '../../../../felt/art/pen';
import type { Art, Pen } from '../../../../felt/picture';
import type { Prize } from '../../rules/throws';
import { CASES } from './cakes';
import { paintRow } from './dice';
import { BROWN, CRIMSON, paintLacquer, paintPaper } from './paper';

export const ENTRY = { width: 222, height: 62 };
export const BOARD_HEAD = 34;

export function boardArt(width: number, height: number, title: string, note: string): Art {
  return {
    key: `board:${width}:${height}:${title}:${note}`,
    width,
    height,
    paint(pen) {
      paintLacquer(pen, width, height);
      write(pen, title, 0, -height / 2 + 19, 18, GOLD, width - 16);
      write(pen, note, 0, 8, 18, '#b9a49c', width - 16);
    },
  };
}

export function entryArt(caption: string, faces: readonly number[], held: boolean): Art {
  return {
    key: `entry:${caption}:${faces.join('')}:${held}`,
    ...ENTRY,
    paint(pen) {
      roundedRect(pen, 0, 0, ENTRY.width, ENTRY.height - 3, 8);
      fill(pen, held ? GOLD : 'rgba(255, 255, 255, 0.09)');
      write(pen, caption, 0, -19, 17, held ? BROWN : IVORY, ENTRY.width - 12);
      paintRow(pen, faces, 0, 9, 36);
    },
  };
}

export interface ScoreSheet {
  readonly title: string;
  readonly footer: string;
  /** The numbers of the players who won each prize, in the order that they won it. */
  readonly prizes: readonly { readonly prize: Prize; readonly name: string; readonly winners: readonly number[] }[];
  readonly heading: string;
  readonly zhuangyuans: readonly { readonly number: number; readonly faces: readonly number[] }[];
}

export const SHEET = { width: 804, height: 646 };
const WINNERS_A_LINE = 16;
const LINE = 40;

function paintNumber(pen: Pen, number: number, x: number, y: number, radius: number, ink: string): void {
  oval(pen, x, y, radius);
  fill(pen, ink);
  write(pen, String(number), x, y, radius * 1.25, IVORY, radius * 1.7);
}

/** The throws go across and then down, and shrink until they all fit. */
function paintZhuangyuans(pen: Pen, entries: ScoreSheet['zhuangyuans'], top: number): void {
  const columns = Math.max(3, Math.ceil(Math.sqrt(entries.length / 1.6)));
  const width = (SHEET.width - 40) / columns;
  const pitch = width / 7.8;
  entries.forEach(({ number, faces }, i) => {
    const x = -SHEET.width / 2 + 24 + (i % columns) * width;
    const y = top + (Math.floor(i / columns) + 0.5) * pitch * 1.25;
    paintNumber(pen, number, x + pitch / 2, y, pitch / 2, BROWN);
    paintRow(pen, faces, x + pitch * 4.15, y, pitch);
  });
}

export function sheetArt(sheet: ScoreSheet): Art {
  return {
    key: `score-sheet:${JSON.stringify(sheet)}`,
    ...SHEET,
    paint(pen) {
      const [left, top] = [-SHEET.width / 2, -SHEET.height / 2];
      paintPaper(pen, SHEET.width, SHEET.height, 14);
      outline(pen, CRIMSON, 4);
      write(pen, sheet.title, 0, top + 30, 23, CRIMSON, SHEET.width - 40);
      let y = top + 76;
      for (const { prize, name, winners } of sheet.prizes) {
        write(pen, name, left + 70, y, 22, BROWN, 110);
        winners.forEach((number, i) => {
          const [column, line] = [i % WINNERS_A_LINE, Math.floor(i / WINNERS_A_LINE)];
          paintNumber(pen, number, left + 156 + column * 39.5, y + line * LINE, 17.5, CASES[prize]);
        });
        y += Math.max(1, Math.ceil(winners.length / WINNERS_A_LINE)) * LINE + 6;
        roundedRect(pen, 0, y - LINE / 2 - 3, SHEET.width - 40, 1, 0);
        fill(pen, 'rgba(58, 29, 16, 0.25)');
      }
      write(pen, sheet.heading, 0, y, 23, CRIMSON, SHEET.width - 40);
      paintZhuangyuans(pen, sheet.zhuangyuans, y + 20);
      write(pen, sheet.footer, 0, -top - 20, 18, BROWN, SHEET.width - 40);
    },
  };
}

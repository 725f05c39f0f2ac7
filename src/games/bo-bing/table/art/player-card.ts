import { fill, GOLD, IVORY, outline, oval, roundedRect, shadowed, write } from '../../../../felt/art/pen';
import type { Art, Pen } from '../../../../felt/picture';
import { PRIZES } from '../../rules/throws';
import { CARD } from '../layout';
import { CASES } from './cakes';
import { paintRow } from './dice';
import { BROWN, CRIMSON, paintPaper } from './paper';

/** What is written on the card in front of a player. */
export interface CardFace {
  readonly number: number;
  /** Why nobody plays here. It takes the place of prizes and dice. */
  readonly absence: string | null;
  readonly tags: readonly { readonly text: string; readonly warning: boolean }[];
  readonly empties: number;
  /** How many of each prize, best first. */
  readonly prizes: readonly number[];
  readonly zhuangyuans: readonly (readonly number[])[];
  readonly throwOff: readonly number[] | null;
}

const LEFT = -CARD.width / 2;
const HEAD = -CARD.height / 2 + 15;
const CROSS = 12;

function paintHead(pen: Pen, { tags, empties }: CardFace): void {
  for (let i = 0; i < empties; i++) {
    const x = -LEFT - 10 - i * CROSS;
    pen.strokeStyle = CRIMSON;
    pen.lineWidth = 2.6;
    pen.stroke(new Path2D(`M${x - 4} ${HEAD - 6}l8 12m0-12l-8 12`));
  }
  // The heading has room for one tag. Another stands on the card's top edge.
  tags.toReversed().forEach(({ text, warning }, i) => {
    const room = i === 0 ? Math.min(72, CARD.width - 40 - empties * CROSS) : 72;
    const [x, y] = [LEFT + 35 + room / 2, HEAD - i * 19];
    roundedRect(pen, x, y, room, 18, 6);
    fill(pen, warning ? CRIMSON : '#17564a');
    write(pen, text, x, y, 16, IVORY, room - 6);
  });
}

function paintPrizes(pen: Pen, counts: readonly number[], y: number, radius: number): void {
  PRIZES.forEach((prize, i) => {
    const [x, count = 0] = [(i - 2) * 25.5, counts[i]];
    oval(pen, x, y, count > 0 ? radius : 2);
    fill(pen, count > 0 ? CASES[prize] : 'rgba(58, 29, 16, 0.25)');
    if (count > 0) write(pen, String(count), x, y, radius * 1.45, IVORY, radius * 1.8);
  });
}

/** Two zhuangyuans fit. Any before them are counted here, and written out on the board and the score sheet. */
function paintBody(pen: Pen, { prizes, zhuangyuans, throwOff }: CardFace): void {
  if (throwOff) {
    paintPrizes(pen, prizes, -4, 8.5);
    return paintRow(pen, throwOff, 0, 23, 35);
  }
  if (zhuangyuans.length === 0) return paintPrizes(pen, prizes, 15, 11.5);
  if (zhuangyuans.length === 1) {
    paintPrizes(pen, prizes, 2, 11);
    return paintRow(pen, zhuangyuans[0] ?? [], 0, 28, 21);
  }
  paintPrizes(pen, prizes, -3, 9);
  const earlier = zhuangyuans.length - 2;
  if (earlier > 0) write(pen, `+${earlier}`, LEFT + 15, 16, 15, BROWN, 24);
  zhuangyuans.slice(-2).forEach((faces, i) => paintRow(pen, faces, earlier > 0 ? 12 : 0, 15.5 + i * 17, 17));
}

export function cardArt(face: CardFace): Art {
  return {
    key: `player-card:${JSON.stringify(face)}`,
    ...CARD,
    paint(pen) {
      if (face.absence === null) {
        paintPaper(pen, CARD.width, CARD.height, 10);
        paintBody(pen, face);
      } else {
        roundedRect(pen, 0, 0, CARD.width, CARD.height, 10);
        fill(pen, 'rgba(20, 8, 10, 0.8)');
        outline(pen, 'rgba(236, 208, 138, 0.45)', 1.5);
        write(pen, face.absence, 0, 10, 21, GOLD, CARD.width - 14);
      }
      paintHead(pen, face);
      oval(pen, LEFT + 16, HEAD - 2, 17);
      fill(pen, '#1f1012');
      outline(pen, GOLD, 1.5);
      write(pen, String(face.number), LEFT + 16, HEAD - 2, 23, IVORY, 27);
    },
  };
}

/** Rings the card of the player who last had the dice. */
export const throwerArt: Art = {
  key: 'thrower',
  width: CARD.width + 16,
  height: CARD.height + 16,
  paint(pen) {
    roundedRect(pen, 0, 0, CARD.width + 12, CARD.height + 12, 15);
    shadowed(pen, 12, 0, () => fill(pen, '#35d6c0'), '#35d6c0');
  },
};

/** Points from the rim of the bowl to the thrower. It is drawn pointing right. */
export const pointerArt: Art = {
  key: 'thrower-pointer',
  width: 24,
  height: 30,
  paint(pen) {
    pen.fillStyle = '#35d6c0';
    shadowed(pen, 4, 1, () => pen.fill(new Path2D('M-9-15L12 0L-9 15Q-6 0-9-15Z')));
  },
};

import { fill, outline, oval, roundedRect, shadowed } from '../../../../../felt/art/pen';
import type { Art, Pen } from '../../../../../felt/picture';

export const HANDS = { width: 132, height: 88 } as const;

const SKIN = { back: '#d9a67c', palm: '#f0c7a6' } as const;
const CREASE = 'rgba(90, 45, 20, 0.5)';
/** Each finger of a right hand seen from above, from its root to its tip. The thumb is first. */
const FINGERS = [
  [-10, 12, -25, -3],
  [-9, -4, -15, -31],
  [-2, -6, -3, -37],
  [5, -5, 9, -33],
  [11, -1, 20, -23],
] as const;

function paintHand(pen: Pen, side: keyof typeof SKIN): void {
  pen.lineCap = 'round';
  roundedRect(pen, 0, 8, 30, 34, 11);
  shadowed(pen, 5, 2, () => fill(pen, SKIN[side]));
  for (const [x, y, tipX, tipY] of FINGERS) {
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(tipX, tipY);
    outline(pen, CREASE, 8.6);
    outline(pen, SKIN[side], 7.2);
    oval(pen, tipX, tipY + 0.5, 2.2, 2.8);
    if (side === 'back') fill(pen, '#f3d6c4');
  }
  roundedRect(pen, 0, 8, 29, 32, 11);
  fill(pen, SKIN[side]);
  pen.beginPath();
  pen.arc(-14, 14, 12, -1, 0.7);
  pen.moveTo(-8, 1);
  pen.quadraticCurveTo(2, 6, 11, 3);
  if (side === 'palm') outline(pen, CREASE, 1);
  roundedRect(pen, 0, 33, 30, 20, 3);
  fill(pen, '#f4f1ea');
}

/** The dealer's own two hands, with the fingers spread. */
export function handsArt(side: keyof typeof SKIN): Art {
  return {
    key: `own-hands:${side}`,
    ...HANDS,
    paint(pen) {
      for (const hand of [-1, 1]) {
        pen.save();
        pen.translate(hand * 35, 0);
        pen.scale(side === 'back' ? hand : -hand, 1);
        paintHand(pen, side);
        pen.restore();
      }
    },
  };
}

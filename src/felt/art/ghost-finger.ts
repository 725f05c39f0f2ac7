import type { Art } from '../picture';
import { fill, GOLD, NIGHT, outline, oval, shadowed } from './pen';

const POINTING =
  'M-8 4C-8-7 8-7 8 4V30C10 23 22 24 22 34C25 28 35 30 35 39C39 34 47 37 47 45V66C47 80 40 86 39 96H2C-2 84-16 72-25 55C-29 46-18 41-13 49L-8 56Z';

/** A pointing hand whose fingertip is the middle of the art. */
export const fingerArt: Art = {
  key: 'finger',
  width: 130,
  height: 200,
  paint(pen) {
    oval(pen, 0, 0, 22);
    fill(pen, 'rgba(255, 233, 168, 0.4)');
    outline(pen, GOLD, 2.5);
    pen.rotate(-0.25);
    const hand = new Path2D(POINTING);
    pen.fillStyle = 'rgba(255, 255, 255, 0.9)';
    shadowed(pen, 7, 4, () => pen.fill(hand));
    pen.strokeStyle = NIGHT;
    pen.lineWidth = 1.5;
    pen.stroke(hand);
  },
};

export const trailArt: Art = {
  key: 'trail',
  width: 10,
  height: 10,
  paint(pen) {
    oval(pen, 0, 0, 4.5);
    shadowed(pen, 3, 1, () => fill(pen, '#ffe9a8'));
  },
};

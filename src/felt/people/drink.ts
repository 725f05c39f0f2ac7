import { shadowed } from '../art/pen';
import { line, shape, spot } from '../art/shapes';
import type { Art } from '../picture';

const GLASS = 'rgba(225, 240, 250, 0.5)';
const WHISKY = 'rgba(224, 146, 40, 0.85)';

/** An empty glass, and another on its side in a puddle. */
export const spiltDrinkArt: Art = {
  key: 'spilt-drink',
  width: 60,
  height: 56,
  paint(pen) {
    shape(pen, 'M-6 6C-24 2-30 16-18 20C-20 30 2 30 6 22C20 24 20 8 6 8Z', WHISKY);
    spot(pen, -26, 26, 3, 2, WHISKY);
    line(pen, 'M-17 12Q-12 9-7 11', '#fff9', 1.5);
    for (const glass of ['M-4-3L22-8L25 7L0 16Z', 'M-22-24H-4L-6 0Q-13 3-20 0Z']) {
      shadowed(pen, 3, 1, () => shape(pen, glass, GLASS));
      line(pen, glass, '#fffc', 1.2);
    }
  },
};

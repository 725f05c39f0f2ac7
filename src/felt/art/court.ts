import type { Pen } from '../picture';
import { NIGHT, RED, withSavedPen } from './pen';
import { line, mirrored, shape, spot } from './shapes';
import { inkOf } from './suit-inks';
import { paintSuit, type SuitSign } from './suits';

// A court card is one half figure, painted twice. It fills the frame from y = -56 down to the middle.

const [YELLOW, BLUE, SKIN, PAPER] = ['#e6b22e', '#2456a6', '#fbe9cf', '#fdf6e0'];

function inked(pen: Pen, path: string, colour: string): void {
  shape(pen, path, colour);
  line(pen, path, NIGHT, 0.8);
}

function paintRobe(pen: Pen, main: string, second: string): void {
  inked(pen, 'M-23 0V-12Q-19-21-8-23H10Q20-21 23-12V0Z', main);
  inked(pen, 'M-7-22H9L5 0H-3Z', second);
  mirrored(pen, () => inked(pen, 'M8-23L14-21L8 0H3Z', YELLOW));
  for (const y of [-15, -9, -3]) {
    spot(pen, 0, y, 1.3, 1.3, PAPER);
    mirrored(pen, () => spot(pen, 15 - y / 4, y, 1.4, 1.4, YELLOW));
  }
}

function paintFace(pen: Pen): void {
  inked(pen, 'M-8-42H8V-31Q7-22 0-21Q-7-22-8-31Z', SKIN);
  mirrored(pen, () => {
    line(pen, 'M1.5-37.5Q4-39 6.5-37.5', NIGHT, 0.7);
    spot(pen, 3.8, -35, 1.1, 1.1, NIGHT);
  });
  line(pen, 'M0-35L-1.5-30H1', NIGHT, 0.6);
  line(pen, 'M-2-26.5H2', RED, 1.3);
}

const FIGURES: Readonly<Record<string, (pen: Pen, main: string) => void>> = {
  K(pen, main) {
    inked(pen, 'M17-17V-48L19-54L21-48V-17Z', '#dfe5ea');
    line(pen, 'M14.5-17H23M19-17V-9', YELLOW, 2.4);
    mirrored(pen, () => inked(pen, 'M7-42H11Q10-30 14-27Q12-21 7-25Z', PAPER));
    paintFace(pen);
    inked(pen, 'M-8-31Q-5-24 0-24.5Q5-24 8-31Q9-18 0-13Q-9-18-8-31Z', PAPER);
    line(pen, 'M-5-27Q0-30.5 5-27M-3-22L-2-18M3-22L2-18', NIGHT, 0.8);
    inked(pen, 'M-10-41L-13-54L-6-48L0-55L6-48L13-54L10-41Z', YELLOW);
    line(pen, 'M-9-43.5H9', main, 2);
  },
  Q(pen, main) {
    inked(pen, 'M-9-44Q-15-32-14-18L0-22L14-18Q15-32 9-44Z', YELLOW);
    inked(pen, 'M-6-23Q0-10 6-23Z', SKIN);
    paintFace(pen);
    mirrored(pen, () => inked(pen, 'M0-42Q4-39 8-36V-43Z', YELLOW));
    inked(pen, 'M-9-42L-11-50Q-6-46-4-51Q0-56 4-51Q6-46 11-50L9-42Z', main);
    for (const x of [-11, 0, 11]) spot(pen, x, x ? -51 : -47, 1.6, 1.6, YELLOW);
    line(pen, 'M17-10Q20-18 18.5-28', '#17794e', 1.3);
    for (let petal = 0; petal < 6.2; petal += 1.256)
      spot(pen, 18.5 + Math.sin(petal) * 2.4, -31 - Math.cos(petal) * 2.4, 1.8, 1.8, RED);
    spot(pen, 18.5, -31, 1.3, 1.3, YELLOW);
  },
  J(pen, main) {
    line(pen, 'M18.5-8V-55', '#7a5518', 1.6);
    inked(pen, 'M18.5-50L14-53Q12-47 14-41L18.5-44L22-47Z', '#dfe5ea');
    mirrored(pen, () => inked(pen, 'M7-42H10Q10-33 13-30Q11-25 7-28Z', '#a8642a'));
    inked(pen, 'M-10-23H10L7-17H-7Z', PAPER);
    paintFace(pen);
    inked(pen, 'M-9-41L-13-48Q0-54 12-48L9-41Z', main);
    inked(pen, 'M-2-45Q1-55 10-55Q7-47-2-45Z', YELLOW);
  },
};

export function isCourt(index: string): boolean {
  return index in FIGURES;
}

/** A king, queen or jack with two heads. */
export function paintCourt(pen: Pen, index: string, suit: SuitSign): void {
  const [main, second] = suit === 'h' || suit === 'd' ? [RED, BLUE] : [BLUE, RED];
  for (const turn of [0, Math.PI]) {
    withSavedPen(pen, () => {
      pen.rotate(turn);
      paintRobe(pen, main, second);
      FIGURES[index]?.(pen, second);
      paintSuit(pen, suit, -17, -38, 9.5, inkOf(suit));
    });
  }
  line(pen, 'M-23 3L23-3', NIGHT, 5);
  line(pen, 'M-22.5 3L22.5-3', YELLOW, 3.4);
}

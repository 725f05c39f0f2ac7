import { GOLD, IVORY, shadowed, withSavedPen, withStops } from '../art/pen';
import { line, mirrored, shape, spot } from '../art/shapes';
import type { Art, Pen } from '../picture';
import type { Clothes, Look } from './looks';

// Every body is painted around the base of its neck.

const TROUSERS = '#2b303c';
const SEAM = 'rgba(0, 0, 0, 0.3)';
const SHOULDERS = 'M-10-3C-18 2-32 2-37 10C-40 18-35 34-31 46';
const TORSO = `${SHOULDERS}L-29 76Q0 86 29 76L31 46C35 34 40 18 37 10C32 2 18 2 10-3Z`;
const CHEST = `${SHOULDERS}Q0 64 31 46C35 34 40 18 37 10C32 2 18 2 10-3Z`;

function paintLapels(pen: Pen, shirt: string): void {
  shape(pen, 'M-10-3Q0 9 10-3L12 8L3 46H-3L-12 8Z', shirt);
  mirrored(pen, () => {
    shape(pen, 'M10-3L19 6L15 13L19 17L1 50L10 12Z', 'rgba(0, 0, 0, 0.22)');
    line(pen, 'M10-3L11 10L1 48V78', SEAM, 1);
  });
}

function paintCollar(pen: Pen, colour: string): void {
  mirrored(pen, () => {
    shape(pen, 'M9-5L14 2L8 13L0 5Z', colour);
    line(pen, 'M14 2L8 13L0 5', SEAM, 0.8);
  });
}

function paintTie(pen: Pen, colour: string): void {
  shape(pen, 'M-3 5H3L2 11L5 34L0 42L-5 34L-2 11Z', colour);
}

const OUTFITS: Readonly<Record<Clothes, (pen: Pen, look: Look) => void>> = {
  suit(pen, { trim }) {
    paintLapels(pen, IVORY);
    paintTie(pen, trim);
    paintCollar(pen, IVORY);
  },
  jacket: (pen, { trim }) => paintLapels(pen, trim),
  shirt(pen, { trim }) {
    line(pen, 'M0 6V80M13 24H25V35H13Z', SEAM, 0.9);
    for (const y of [18, 30, 42, 54]) spot(pen, 2.5, y, 1.2, 1.2, SEAM);
    paintCollar(pen, trim);
  },
  blouse(pen, { skin, trim }) {
    shape(pen, 'M-9-4L-15 0C-13 22 13 22 15 0L9-4Z', skin);
    for (let turn = -1.2; turn < 1.3; turn += 0.3) spot(pen, Math.sin(turn) * 11, Math.cos(turn) * 11, 1.7, 1.7, trim);
  },
  hoodie(pen, { coat, trim }) {
    line(pen, 'M-17-6C-20 14 20 14 17-6', SEAM, 11);
    line(pen, 'M-17-7C-20 12 20 12 17-7', coat, 9);
    mirrored(pen, () => {
      line(pen, 'M5 12L6 29', IVORY, 1.6);
      line(pen, 'M25 5Q19 26 25 48', trim, 6.5);
    });
  },
  waistcoat(pen, { trim }) {
    mirrored(pen, () => shape(pen, 'M12-1L26 4Q24 28 31 44L29 77L0 82V34Z', trim));
    for (const y of [40, 52, 64]) spot(pen, 0, y, 1.6, 1.6, GOLD);
    paintCollar(pen, IVORY);
    shape(pen, 'M-9 3L9 12V3L-9 12Z', '#14181d');
  },
  uniform(pen, { coat, trim }) {
    paintTie(pen, trim);
    paintCollar(pen, coat);
    mirrored(pen, () => line(pen, 'M18 3L33 8', GOLD, 3));
    shape(pen, 'M19 18L26 21V29L19 35L12 29V21Z', GOLD);
    line(pen, 'M-22 20V30M-24 10V20', '#14181d', 5);
    line(pen, 'M-28 72Q0 80 28 72', '#14181d', 6);
  },
};

function paintCloth(pen: Pen, outline: string, { coat }: Look): void {
  shadowed(pen, 6, 3, () => shape(pen, outline, coat));
  shape(pen, outline, withStops(pen.createLinearGradient(-38, 0, 38, 0), '#0004', '#fff1', '#fff1', '#0004'));
}

function paintDressed(pen: Pen, outline: string, look: Look, turn: number): void {
  paintCloth(pen, outline, look);
  pen.translate(turn * 3, 0);
  shape(pen, 'M-8-16H8L9-2Q0 14-9-2Z', look.skin);
  withSavedPen(pen, () => {
    if (outline === CHEST) pen.clip(new Path2D('M-40-20H40V44Q0 62-40 44Z'));
    OUTFITS[look.clothes](pen, look);
  });
  if (look.extras?.includes('badge')) line(pen, 'M17 26H26', GOLD, 5);
}

/** How much narrower someone looks when they are turned. */
export function breadthAt(turn: number): number {
  return 1 - Math.abs(turn) * 0.2;
}

function bodyOf(key: string, height: number, paint: (pen: Pen) => void): Art {
  return { key, width: 104, height, paint };
}

/** The art of a body is centred this far below the neck. */
export const BODY_DROP = 50;

/** Someone seated. When they lean forward, this is their back, and `chestArt` lies over it. */
export function seatedArt(look: Look, turn: number, leaning: boolean): Art {
  return bodyOf(`seated:${look.id}:${turn}:${leaning}`, 130, (pen) => {
    pen.translate(0, -BODY_DROP);
    for (const side of [1, -1])
      line(pen, `M${side * 13} 78L${side * 12 + turn * 34} ${100 - side * turn * 8}`, TROUSERS, 25);
    pen.scale(breadthAt(turn), 1);
    if (leaning) paintCloth(pen, TORSO, look);
    else paintDressed(pen, TORSO, look, turn);
  });
}

export function chestArt(look: Look, turn: number): Art {
  return bodyOf(`chest:${look.id}:${turn}`, 112, (pen) => {
    pen.scale(breadthAt(turn), 1);
    paintDressed(pen, CHEST, look, turn);
  });
}

/** Someone standing with their arms at their sides. It is centred twice `BODY_DROP` below the neck. */
export function standingArt(look: Look): Art {
  return bodyOf(`standing:${look.id}`, 220, (pen) => {
    pen.translate(0, -2 * BODY_DROP);
    spot(pen, 0, 196, 40, 10, 'rgba(0, 0, 0, 0.35)');
    mirrored(pen, () => {
      line(pen, 'M15 80L13 182', TROUSERS, 25);
      spot(pen, 15, 194, 13, 7, '#14100f');
      spot(pen, 40, 98, 7, 10, look.skin);
      line(pen, 'M32 14L42 50L40 84', SEAM, 19);
      line(pen, 'M32 14L42 50L40 84', look.coat, 17);
    });
    paintDressed(pen, TORSO, look, 0);
  });
}

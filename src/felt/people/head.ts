import { outline, roundedRect, shadowed, withSavedPen, withStops } from '../art/pen';
import { line, mirrored, shape, spot } from '../art/shapes';
import type { Art, Pen } from '../picture';
import { paintHair, paintHairBehind } from './hair';
import type { Look } from './looks';

interface Expression {
  /** How far the inner and the outer end of a brow are raised. */
  readonly brows: readonly [inner: number, outer: number];
  /** How far the eyes are open. At 0 they are shut in a smile. */
  readonly eyes: number;
  /** How far down they look. */
  readonly gaze?: number;
  /** A closed path is an open mouth. */
  readonly mouth: string;
}

const EXPRESSIONS = {
  calm: { brows: [0, 0], eyes: 1, mouth: 'M-5 14.5Q0 17 5 14.5' },
  thinking: { brows: [-1, 0.5], eyes: 0.72, gaze: 1.2, mouth: 'M-4 15.5Q0 15 4 15' },
  pleased: { brows: [1.5, 1], eyes: 0.9, mouth: 'M-7 13Q0 19.5 7 13' },
  delighted: { brows: [2.5, 1.5], eyes: 0, mouth: 'M-8 12Q0 13.5 8 12C7 22-7 22-8 12Z' },
  sad: { brows: [2.5, -1.5], eyes: 0.7, gaze: 1, mouth: 'M-5.5 17Q0 13 5.5 17' },
  bored: { brows: [0, 1.5], eyes: 0.5, mouth: 'M-5 16L5 15' },
  cross: { brows: [-3, 2], eyes: 0.85, mouth: 'M-6 18C-5 11 5 11 6 18Q0 19.5-6 18Z' },
  puzzled: { brows: [3.5, 2], eyes: 1.2, mouth: 'M-3 16C-3 12 3 12 3 16C3 20-3 20-3 16Z' },
  drunk: { brows: [3, 0], eyes: 0.38, mouth: 'M-8 15Q0 15 8 11C8 20-4 21-8 15Z' },
  distressed: { brows: [4.5, -2], eyes: 1.05, mouth: 'M-7 19C-6 11.5 6 11.5 7 19Q0 16.5-7 19Z' },
} as const satisfies Record<string, Expression>;

export type Mood = keyof typeof EXPRESSIONS;

const INK = '#2a1a16';
const CREASE = 'rgba(80, 35, 15, 0.36)';
const FACE = 'M0-25C13-25 20-16 20-2C20 14 11 25 0 25C-11 25-20 14-20-2C-20-16-13-25 0-25Z';
const ROUND_FACE = 'M0-24C14-24 21-14 21 1C21 15 12 23 0 23C-12 23-21 15-21 1C-21-14-14-24 0-24Z';

function paintEye(pen: Pen, { eyes, gaze = 0 }: Expression, size: number, aside: number): void {
  if (eyes === 0) return line(pen, 'M4.5 1.5Q8.5-3 12.5 1.5', INK, 1.6);
  const lid = 2.8 * size - 5.8 * size * eyes;
  withSavedPen(pen, () => {
    pen.beginPath();
    pen.rect(0, lid, 20, 12);
    pen.clip();
    spot(pen, 8.5, 0, 4.2 * size, 3.1 * size * Math.max(1, eyes), '#fffaf2');
    spot(pen, 8.3 + aside, 0.2 + gaze, 2.3 * size, 2.5 * size, INK);
    spot(pen, 7.6 + aside, gaze - 0.8, 0.7, 0.7, '#fff');
  });
  line(pen, `M${8.5 - 4.3 * size} ${lid * 0.25}Q8.5 ${lid * 1.6} ${8.5 + 4.5 * size} ${lid * 0.25}`, INK, 1.2);
}

function paintMouth(pen: Pen, { mouth }: Expression, look: Look): void {
  const lips = look.extras?.includes('earrings') ? '#b02a3c' : '#6e2f26';
  if (mouth.endsWith('Z')) {
    shape(pen, mouth, '#54161a');
    withSavedPen(pen, () => {
      pen.clip(new Path2D(mouth));
      spot(pen, 0, 12.5, 8, 2.8, '#fffaf2');
    });
  }
  line(pen, mouth, lips, mouth.endsWith('Z') ? 1.1 : 1.9);
}

function paintAge(pen: Pen, { age }: Look): void {
  if (age === 'young') {
    spot(pen, 12, 8.5, 5, 3.5, 'rgba(240, 110, 100, 0.25)');
    for (const x of [8, 11.5, 15]) spot(pen, x, x === 11.5 ? 9.5 : 7, 0.9, 0.9, '#a8602f');
    return;
  }
  line(pen, 'M5.5 8.5Q9 11 9.5 15', age ? CREASE : 'rgba(80, 35, 15, 0.18)', 1);
  if (age) line(pen, 'M0-12Q5-12.5 10-11.5M6 4.5Q9 6 12.5 4M14.5 0L17-1', CREASE, 0.8);
}

function paintSigns(pen: Pen, mood: Mood): void {
  if (mood === 'drunk') {
    mirrored(pen, () => spot(pen, 12, 8, 7, 5.5, 'rgba(230, 30, 40, 0.6)'));
    spot(pen, 0, 7, 4.4, 3.8, '#dd3f40');
  }
  if (mood === 'distressed') {
    mirrored(pen, () => {
      spot(pen, 8.5, 4.6, 4.6, 1.8, 'rgba(70, 40, 90, 0.4)');
      line(pen, 'M11.5 4Q13.5 9 12.5 15', '#9fdcff', 2.2);
    });
    shape(pen, 'M15-17C20-10 19-6 15-6C11-6 10-10 15-17Z', '#bfe8ff');
  }
}

function paintFeatures(pen: Pen, look: Look, mood: Mood, turn: number): void {
  const expression: Expression = EXPRESSIONS[mood];
  const [inner, outer] = expression.brows;
  const young = look.age === 'young';
  mirrored(pen, (side) => {
    paintAge(pen, look);
    paintEye(pen, expression, young ? 1.25 : 1, turn * side);
    const brow = `M4 ${-6.5 - inner}Q8.5 ${-8.6 - (inner + outer) / 2} 13.5 ${-6.2 - outer}`;
    line(pen, brow, look.age === 'old' ? '#8a8580' : look.hair, young ? 1.2 : 1.9);
  });
  line(pen, young ? 'M-2 8Q0 9.5 2 8' : `M${turn - 1} 2L${turn * 2 - 3} 8Q0 10.5 3 8.5`, CREASE, 1.3);
  paintSigns(pen, mood);
  paintMouth(pen, expression, look);
  if (look.extras?.some((extra) => extra === 'moustache' || extra === 'beard'))
    mirrored(pen, () => shape(pen, 'M0 10Q6 9 9 14Q4 12.5 0 12.5Z', look.hair));
  if (!look.extras?.includes('glasses')) return;
  mirrored(pen, () => {
    roundedRect(pen, 9, 0.3, 13, 10, 4);
    outline(pen, '#3a2f2c', 1.2);
    line(pen, 'M0-1.5L2.5-1', '#3a2f2c', 1.2);
  });
}

/** A head from the front, around the middle of the face. `turn` runs from -1, facing the screen's left, to 1. */
export function headArt(look: Look, mood: Mood, turn: number): Art {
  return {
    key: `head:${look.id}:${mood}:${turn}`,
    width: 64,
    height: 72,
    paint(pen) {
      const face = look.age === 'young' ? ROUND_FACE : FACE;
      shadowed(pen, 3, 1, () => paintHairBehind(pen, look));
      mirrored(pen, (side) => {
        const x = 20.5 - Math.max(0, turn * side) * 3;
        if (look.style !== 'bob' && look.style !== 'long') spot(pen, x, 2, 3.2, 5, look.skin);
        if (look.extras?.includes('earrings')) spot(pen, x, 10, 2.2, 2.8, '#f2cf6b');
      });
      shadowed(pen, 3, 2, () => shape(pen, face, look.skin), 'rgba(40, 10, 0, 0.4)');
      const light = pen.createRadialGradient(turn * 5, -4, 6, turn * 3, 0, 28);
      shape(pen, face, withStops(light, 'rgba(255, 240, 220, 0.14)', 'rgba(110, 45, 15, 0.2)'));
      if (mood === 'drunk') shape(pen, face, 'rgba(235, 50, 50, 0.2)');
      if (look.extras?.includes('beard')) {
        shape(
          pen,
          'M-20 0C-20 18-11 28 0 28C11 28 20 18 20 0Q17 12 10 13Q9 21 0 21Q-9 21-10 13Q-17 12-20 0Z',
          look.hair,
        );
      }
      withSavedPen(pen, () => {
        pen.translate(turn * 3.5, 0);
        pen.scale(1 - Math.abs(turn) * 0.08, 1);
        paintFeatures(pen, look, mood, turn);
      });
      paintHair(pen, look);
    },
  };
}

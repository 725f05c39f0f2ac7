import { fill, font, GOLD, NIGHT, outline, roundedRect, shadowed, write } from '../../../../../felt/art/pen';
import type { Art, Pen } from '../../../../../felt/picture';

/** What is printed and written on a slip of paper. */
export interface Form {
  readonly title: string;
  readonly copy: string;
  readonly colour: keyof typeof PAPER;
  readonly lines: readonly (readonly [name: string, value: string])[];
  /** The index of a line that a finger rests on. */
  readonly following?: number;
  readonly total?: readonly [name: string, value: string];
  readonly signatures: readonly { readonly role: string; readonly signed: boolean }[];
}

const PAPER = { white: '#fbf9f2', yellow: '#f9ec9f', pink: '#f8cfd6' } as const;
const PEN_INK = '#1c3f9e';
const RULE = 'rgba(20, 24, 29, 0.35)';

export const FORM = { width: 236, height: 300 } as const;
/** The heading and the signatures take this much of a form. */
const [HEAD, FOOT] = [53, 63];

/** The middle and the height of one of a form's lines, counting its total. */
export function lineOf(row: number, lines: number): { y: number; pitch: number } {
  const pitch = Math.min(28, (FORM.height - HEAD - FOOT) / lines);
  return { y: HEAD - FORM.height / 2 + pitch * (row + 0.5), pitch };
}

function writeLine(pen: Pen, [name, value]: readonly [string, string], y: number, size: number): void {
  const edge = FORM.width / 2 - 12;
  pen.font = font(size);
  pen.textAlign = 'left';
  pen.fillStyle = NIGHT;
  pen.fillText(name, -edge, y + size * 0.34, edge);
  pen.textAlign = 'right';
  pen.fillStyle = PEN_INK;
  pen.fillText(value, edge, y + size * 0.34, edge - 6);
}

function rule(pen: Pen, x: number, y: number, width: number): void {
  pen.fillStyle = RULE;
  pen.fillRect(x - width / 2, y, width, 1);
}

/** Each signer has a scrawl of their own. */
function paintScrawl(pen: Pen, x: number, y: number, width: number, hand: number): void {
  pen.beginPath();
  for (let step = 0; step <= 60; step++) {
    const turn = step * (0.5 + hand * 0.07);
    const size = step < 14 ? 11 : 4 + 2 * Math.sin(step * 0.3 + hand);
    pen.lineTo(x + width * (step / 60 - 0.5) + Math.cos(turn) * 4, y - size * (0.6 + Math.sin(turn) * 0.8));
  }
  outline(pen, PEN_INK, 1.5);
}

function paintSignatures(pen: Pen, { signatures }: Form): void {
  const width = (FORM.width - 14) / signatures.length;
  const y = FORM.height / 2 - 28;
  signatures.forEach(({ role, signed }, index) => {
    const x = (index - (signatures.length - 1) / 2) * width;
    if (signed) paintScrawl(pen, x, y - 3, width - 20, index);
    rule(pen, x, y, width - 8);
    write(pen, role, x, y + 13, 14, NIGHT, width - 4);
  });
}

export function formArt(form: Form, scale: number = 1): Art {
  const { width, height } = FORM;
  return {
    key: `form:${JSON.stringify(form)}:${scale}`,
    width: width * scale,
    height: height * scale,
    paint(pen) {
      pen.scale(scale, scale);
      roundedRect(pen, 0, 0, width, height, 3);
      shadowed(pen, 6, 2, () => fill(pen, PAPER[form.colour]));
      const top = -height / 2;
      write(pen, form.title, 0, top + 18, 20, NIGHT, width - 16);
      write(pen, form.copy, 0, top + 38, 15, '#8c1a22', width - 16);
      rule(pen, 0, top + 50, width - 20);
      const lines = form.total ? [...form.lines, form.total] : form.lines;

      lines.forEach((line, row) => {
        const { y, pitch } = lineOf(row, lines.length);
        if (row === form.following) {
          roundedRect(pen, 0, y, width - 12, pitch, 4);
          fill(pen, 'rgba(60, 150, 220, 0.22)');
        }
        if (line === form.total) rule(pen, 0, y - pitch / 2, width - 20);
        writeLine(pen, line, y, Math.min(20, pitch * 0.84));
      });
      paintSignatures(pen, form);
    },
  };
}

export const PEN = { width: 104, height: 44 } as const;

/** A pen, with its point to the left. */
export const penArt: Art = {
  key: 'pen',
  ...PEN,
  paint(pen) {
    pen.rotate(-0.28);
    roundedRect(pen, 8, 0, 84, 11, 5);
    shadowed(pen, 4, 3, () => fill(pen, PEN_INK));
    outline(pen, 'rgba(255, 255, 255, 0.55)', 1);
    pen.fillStyle = GOLD;
    pen.fill(new Path2D('M-32-5L-50 0L-32 5Z'));
    pen.fillRect(14, -5.5, 4, 11);
    pen.fillRect(18, -2, 26, 3);
  },
};

export const IDENTITY_CARD = { width: 250, height: 150 } as const;

/** An identity card of no real country. */
export function identityArt(title: string, lines: readonly string[]): Art {
  const { width, height } = IDENTITY_CARD;
  return {
    key: `identity:${title}:${lines.join('|')}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 10);
      shadowed(pen, 6, 3, () => fill(pen, '#e8f0f4'));
      roundedRect(pen, 0, 20 - height / 2, width - 10, 30, 6);
      fill(pen, '#2c5878');
      write(pen, title, 0, 20 - height / 2, 18, '#ffffff', width - 24);
      roundedRect(pen, -83, 18, 64, 84, 4);
      fill(pen, '#b9cbd6');
      pen.fillStyle = '#5b7384';
      pen.fill(new Path2D('M-111 60C-111 26-55 26-55 60ZM-83-10A16 19 0 1 0-82.9-10Z'));
      lines.forEach((line, row) => write(pen, line, 36, 18 + (row - (lines.length - 1) / 2) * 27, 20, NIGHT, 160));
    },
  };
}

import { distance, pointBetween, type Point } from '../geometry';
import type { Art, Sprite } from '../picture';
import { fill, GOLD, IVORY, NIGHT, outline, oval, roundedRect, shadowed, textWidth, withSavedPen, write } from './pen';

const TAIL = 15;
const DOT_PITCH = 15;

/** A speech bubble. Its tail points along `towards`, in radians clockwise from straight up. */
export function bubbleArt(lines: readonly string[], towards: number): Art {
  const width = Math.min(150, Math.max(...lines.map((line) => textWidth(line, 19))) + 18);
  const height = lines.length * 23 + 12;
  const [across, up] = [Math.abs(Math.sin(towards)), Math.abs(Math.cos(towards))];
  const edge = Math.min(width / 2 / (across || 1e-6), height / 2 / (up || 1e-6));
  return {
    key: `bubble:${lines.join('|')}:${towards.toFixed(2)}`,
    width: width + TAIL * 2,
    height: height + TAIL * 2,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 14);
      shadowed(pen, 7, 3, () => fill(pen, IVORY));
      withSavedPen(pen, () => {
        pen.rotate(towards);
        pen.beginPath();
        pen.moveTo(-13, 14 - edge);
        pen.lineTo(0, -edge - TAIL);
        pen.lineTo(13, 14 - edge);
        fill(pen, IVORY);
      });
      lines.forEach((line, i) => write(pen, line, 0, (i - (lines.length - 1) / 2) * 23, 19, NIGHT, width - 14));
    },
  };
}

/** A heading over a fact, on a dark card, with room for a remark below. */
export function noteArt(heading: string, fact: string, width: number, remark: string = ''): Art {
  const height = remark ? 72 : 50;
  return {
    key: `note:${heading}:${fact}:${width}:${remark}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 9);
      shadowed(pen, 4, 2, () => fill(pen, '#14222e'));
      outline(pen, 'rgba(236, 208, 138, 0.6)', 1.3);
      write(pen, heading, 0, 14 - height / 2, 15, GOLD, width - 10);
      write(pen, fact, 0, 34 - height / 2, 21, IVORY, width - 10);
      write(pen, remark, 0, 57 - height / 2, 16, '#ffb38a', width - 10);
    },
  };
}

/** A thick disc with a word on it. */
export function puckArt(text: string, radius: number, colour: string, ink: string): Art {
  return {
    key: `puck:${text}:${radius}:${colour}:${ink}`,
    width: radius * 2,
    height: radius * 2 + 6,
    paint(pen) {
      oval(pen, 0, 3, radius);
      shadowed(pen, 5, 2, () => fill(pen, colour));
      fill(pen, 'rgba(0, 0, 0, 0.35)');
      oval(pen, 0, 0, radius);
      fill(pen, colour);
      oval(pen, 0, 0, radius - 2.5);
      outline(pen, ink, 1.2);
      write(pen, text, 0, 0, radius * 0.62, ink, radius * 1.66);
    },
  };
}

export function dottedLine(id: string, from: Point, to: Point, colour: string, depth: number): Sprite[] {
  const art: Art = {
    key: `dot:${colour}`,
    width: 8,
    height: 8,
    paint(pen) {
      oval(pen, 0, 0, 3.5);
      fill(pen, colour);
      outline(pen, IVORY, 1);
    },
  };
  const count = Math.floor(distance(from, to) / DOT_PITCH);
  return Array.from({ length: count }, (_, i) => ({
    id: `${id}-${i}`,
    art,
    depth,
    ...pointBetween(from, to, (i + 1) / count),
  }));
}

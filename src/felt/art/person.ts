import { angleTowards, distance, pointBetween, type Point } from '../geometry';
import type { Art, Sprite } from '../picture';
import { fill, outline, oval, roundedRect, shadowed, withStops } from './pen';

export interface Look {
  readonly coat: string;
  readonly skin: string;
  readonly hair: string;
}

const LOOKS: readonly [Look, ...Look[]] = [
  { coat: '#40608f', skin: '#e9bd96', hair: '#2b2320' },
  { coat: '#93394a', skin: '#f1cfae', hair: '#6e4222' },
  { coat: '#69727d', skin: '#a96f48', hair: '#201b1a' },
  { coat: '#b0843a', skin: '#e4b78b', hair: '#b9b6b1' },
  { coat: '#66508f', skin: '#7d5136', hair: '#1d1817' },
  { coat: '#347d88', skin: '#efc6a2', hair: '#a9793a' },
];

const SLEEVE_LENGTH = 100;

export function lookOf(index: number): Look {
  return LOOKS[index % LOOKS.length] ?? LOOKS[0];
}

/** Head and shoulders from above, facing down the screen. */
export function bustArt({ coat, skin, hair }: Look): Art {
  return {
    key: `bust:${coat}`,
    width: 112,
    height: 50,
    paint(pen) {
      oval(pen, 0, -2, 54, 18);
      shadowed(pen, 7, 3, () => fill(pen, coat));
      fill(
        pen,
        withStops(pen.createRadialGradient(0, 0, 14, 0, 0, 56), 'rgba(255, 255, 255, 0.16)', 'rgba(0, 0, 0, 0.12)'),
      );
      for (const [x, y, across, down] of [
        [-17, 4, 3, 5],
        [17, 4, 3, 5],
        [0, 21, 3.5, 4],
      ] as const) {
        oval(pen, x, y, across, down);
        fill(pen, skin);
      }
      oval(pen, 0, 4, 16, 18);
      shadowed(pen, 4, 1, () => fill(pen, skin));
      oval(pen, 0, -1, 17, 17.5);
      fill(pen, hair);
      fill(
        pen,
        withStops(
          pen.createRadialGradient(-4, -4, 0, -4, -4, 17),
          'rgba(255, 255, 255, 0.22)',
          'rgba(255, 255, 255, 0)',
        ),
      );
    },
  };
}

/** A sleeve that points down the screen. Its sprite is stretched to the length of the arm. */
function sleeveArt({ coat }: Look): Art {
  return {
    key: `sleeve:${coat}`,
    width: 22,
    height: SLEEVE_LENGTH,
    paint(pen) {
      roundedRect(pen, 0, 0, 21, SLEEVE_LENGTH, 7);
      shadowed(pen, 5, 0, () => fill(pen, coat));
      fill(pen, withStops(pen.createLinearGradient(-10, 0, 10, 0), '#0004', '#fff2', '#0004'));
    },
  };
}

/** The back of a hand with its cuff, fingers down the screen and thumb to the right. The wrist is 14 above the middle. */
function handArt({ skin }: Look): Art {
  return {
    key: `hand:${skin}`,
    width: 36,
    height: 44,
    paint(pen) {
      roundedRect(pen, 0, -1, 21, 24, 8);
      shadowed(pen, 4, 2, () => fill(pen, skin));
      pen.lineCap = 'round';
      const fingers = [
        [7, -4, 15, 7],
        [-8, 5, -10, 16],
        [-3, 7, -4, 20],
        [2.5, 7, 2, 22],
        [7.5, 6, 8, 19],
      ] as const;
      for (const [x, y, tipX, tipY] of fingers) {
        pen.beginPath();
        pen.moveTo(x, y);
        pen.lineTo(tipX, tipY);
        outline(pen, 'rgba(60, 30, 10, 0.45)', 6.2);
        outline(pen, skin, 5);
      }
      roundedRect(pen, 0, -1, 20, 22, 8);
      fill(pen, skin);
      roundedRect(pen, 0, -13, 21, 6, 2);
      fill(pen, '#f1ede4');
    },
  };
}

export type Side = 1 | -1;

/** A sleeve stretched from a point, and the hand at its end. */
export function armSprites(
  id: string,
  player: number,
  from: Point,
  hand: Point,
  side: Side,
  scale: number,
  depth: number,
): Sprite[] {
  const look = lookOf(player);
  const wrist = pointBetween(hand, from, (14 * scale) / distance(hand, from));
  const angle = angleTowards(from, hand);
  const length = distance(from, wrist) / SLEEVE_LENGTH;
  return [
    {
      id: `sleeve-${id}`,
      art: sleeveArt(look),
      depth: depth + 1,
      angle,
      scaleX: scale,
      scaleY: length,
      ...pointBetween(from, wrist, 0.5),
    },
    { id: `fist-${id}`, art: handArt(look), depth, angle, scaleX: -side * scale, scaleY: scale, ...hand },
  ];
}

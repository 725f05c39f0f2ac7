/** A point of a drawing, as x and y. */
export type Joint = readonly [x: number, y: number];
/** A thumb or a finger, from its root to its tip. */
export type Digit = readonly [Joint, Joint, Joint, Joint];

/** The shape of a right hand as its owner sees it, around the middle of the top card that it holds. */
export type Grip = {
  readonly wrist: Joint;
  readonly elbow: Joint;
  readonly thumb: Digit;
  readonly index: Digit;
  readonly middle: Digit;
  readonly ring: Digit;
  readonly little: Digit;
};

/** Reads a digit from its four points, written as in an SVG polyline. */
function digit(points: string): Digit {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0, x2 = 0, y2 = 0, x3 = 0, y3 = 0] = points.split(/[ ,]/).map(Number);
  return [
    [x0, y0],
    [x1, y1],
    [x2, y2],
    [x3, y3],
  ];
}

/** The thumb is on the near edge, the first finger is on top, and the next two are on the far edge. */
export const HOLD: Grip = {
  wrist: [146, 92],
  elbow: [250, 290],
  thumb: digit('126,80 86,70 55,54 29,42'),
  index: digit('90,16 62,-8 42,-10 27,-3'),
  middle: digit('105,0 76,-30 51,-39 31,-36'),
  ring: digit('123,-6 99,-38 75,-50 55,-46'),
  little: digit('141,-2 128,-30 112,-44 97,-48'),
};

/** The same hand, with the cards let go. */
export const LOOSE: Grip = {
  ...HOLD,
  thumb: digit('126,80 88,76 59,66 32,62'),
  index: digit('90,16 64,-12 45,-24 28,-30'),
  middle: digit('105,0 80,-33 59,-49 41,-57'),
  ring: digit('123,-6 104,-40 87,-58 71,-68'),
  little: digit('141,-2 133,-31 123,-49 113,-61'),
};

/** Over half of the deck, with the thumb at its inner corner. */
export const RIFFLE: Grip = {
  wrist: [92, 84],
  elbow: [215, 270],
  thumb: digit('72,76 34,69 4,58 -21,47'),
  index: digit('42,8 14,-14 -6,-15 -21,-7'),
  middle: digit('58,-7 30,-35 5,-42 -15,-37'),
  ring: digit('76,-12 53,-42 30,-52 10,-47'),
  little: digit('94,-8 83,-35 67,-47 52,-47'),
};

export const RIFFLE_LIFTED: Grip = { ...RIFFLE, thumb: digit('72,76 34,66 6,52 -17,38') };

/** Flat on the cards, with the fingers apart. */
export const FLAT: Grip = {
  wrist: [14, 92],
  elbow: [70, 330],
  thumb: digit('-2,76 -33,52 -52,28 -70,12'),
  index: digit('-26,2 -36,-32 -42,-54 -46,-71'),
  middle: digit('-5,-5 -8,-42 -10,-66 -11,-85'),
  ring: digit('15,-3 20,-37 23,-59 24,-77'),
  little: digit('33,6 45,-19 51,-36 55,-50'),
};

/** The first two fingertips press on a card, and the rest of the hand stays clear of it. */
export const PRESS: Grip = {
  wrist: [84, 142],
  elbow: [190, 340],
  thumb: digit('64,132 34,116 16,96 6,77'),
  index: digit('34,66 15,38 5,20 0,6'),
  middle: digit('52,54 35,24 25,6 19,-8'),
  ring: digit('71,51 61,27 54,15 49,11'),
  little: digit('89,56 84,38 79,29 75,26'),
};

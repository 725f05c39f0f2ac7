import { FLAT, HOLD, LOOSE, PRESS, RIFFLE, RIFFLE_LIFTED, type Grip } from './grips';
import type { HandMove } from './hand-moves';
import type { CardPose, HandPose, Routine, Scene, Spot, Stage } from './scene';

/** A squared deck is drawn with fewer and thicker cards than it has, so that each edge can be seen. */
const LAYERS = 24;
const THICK = 1.1;
const HALF = LAYERS / 2;

function at(x: number, y: number, z: number = 0, angle: number = 0): Spot {
  return { x, y, z, angle };
}

function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** A squared packet, from its bottom card up. */
function packet(count: number, spot: Spot): CardPose[] {
  return times(count, (index) => ({ ...spot, z: spot.z + index * THICK, bend: 0 }));
}

/** A hand on a packet of `count` cards that lies at `spot`. */
function on(count: number, spot: Spot, grip: Grip = HOLD): HandPose {
  return { ...spot, z: spot.z + (count - 0.5) * THICK, grip };
}

function mirrored<T extends Spot>(spot: T): T {
  return { ...spot, x: -spot.x, angle: -spot.angle };
}

/** The left hand does what the right hand does, as in a mirror. */
function withBothHands(cards: readonly CardPose[], right: HandPose): Scene {
  return { cards, right, left: mirrored(right) };
}

function beside(cards: readonly CardPose[], spot: Spot): Scene {
  return withBothHands(cards, on(LAYERS, { ...spot, x: 46 }, LOOSE));
}

/** The first stage of most moves: the hands close on the deck. */
function takingHold(spot: Spot): { start: Scene; hold: Stage } {
  const cards = packet(LAYERS, spot);
  return { start: beside(cards, spot), hold: { scenes: [withBothHands(cards, on(LAYERS, spot))] } };
}

/** The last stage of most moves: the hands press the edges of the deck straight. */
function squaring(cards: readonly CardPose[], spot: Spot): Stage {
  const squared = cards.map((card) => ({ ...card, x: spot.x, y: spot.y, angle: 0 }));
  const hands = (x: number): Scene => withBothHands(squared, on(LAYERS + 1, { ...spot, x }));
  return { scenes: [hands(0), hands(16), hands(0)] };
}

function riffle(): Routine {
  const home = at(0, 0);
  const { start, hold } = takingHold(home);
  const apart = (spot: Spot, grip: Grip): Scene =>
    withBothHands([...packet(HALF, mirrored(spot)), ...packet(HALF, spot)], on(HALF, spot, grip));
  const lifted = at(62, 0, HALF * THICK + 8);
  const taken: Scene = {
    cards: [...packet(HALF, at(-62, 0)), ...packet(HALF, lifted)],
    left: on(HALF, at(-62, 0)),
    right: on(HALF, lifted),
  };
  /** The halves, when `fallen` cards of each have dropped from the thumbs and lie between each other. */
  const laced = (spot: Spot, fallen: number, rise: number = THICK): CardPose[] =>
    [-1, 1].flatMap((side) =>
      times(HALF, (index) => ({
        ...(side < 0 ? mirrored(spot) : spot),
        z: (index + (side > 0 ? 0.5 : 0)) * rise,
        bend: index < fallen ? 0 : -side * (7 + index * 1.3),
      })),
    );
  const [angled, meshed, pushed] = [at(62, 0, 0, 14), at(52, 0, 0, 14), at(14, 0, 0, 2)];
  const falling = (fallen: number): Scene =>
    withBothHands(laced(meshed, fallen, 1.5), on(HALF + 6, meshed, fallen < HALF ? RIFFLE_LIFTED : RIFFLE));
  const together = laced(pushed, HALF, THICK * 2);
  return {
    start,
    zoom: 1.2,
    stages: [
      hold,
      {
        scenes: [taken, apart(at(66, 0), HOLD)],
        arrows: [
          [
            [-30, -66],
            [15, -102],
            [62, -72],
          ],
        ],
      },
      { scenes: [apart(angled, RIFFLE)] },
      {
        scenes: [withBothHands(laced(angled, 0), on(HALF + 1, angled, RIFFLE_LIFTED))],
        arrows: [
          [
            [0, 84],
            [0, 64],
            [0, 44],
          ],
        ],
      },
      {
        scenes: [0, 4, 8, HALF].map(falling),
        still: 2,
        arrows: [
          [
            [0, 44],
            [0, 64],
            [0, 84],
          ],
        ],
      },
      {
        scenes: [
          withBothHands(laced(at(34, 0, 0, 6), HALF, THICK * 2), on(LAYERS + 1, at(58, 0, 0, 6))),
          withBothHands(together, on(LAYERS + 1, at(32, 0))),
        ],
        still: 0,
        arrows: [
          [
            [-90, -96],
            [-55, -96],
            [-20, -96],
          ],
          [
            [90, -96],
            [55, -96],
            [20, -96],
          ],
        ],
      },
      squaring(together, home),
    ],
  };
}

/**
 * The deck, when `moved` packets of `size` cards have gone from the top of `from` to a pile at `to`. The next packet is
 * at `carried`, if that is given.
 */
function restacked(size: number, moved: number, from: Spot, to: Spot, carried?: Spot): CardPose[] {
  const left = LAYERS - size * (moved + (carried ? 1 : 0));
  // Each packet lands a little off the one before, so that the packets can be told apart.
  const landed = times(moved, (nth) => packet(size, { ...to, x: to.x + (nth % 2) * 5, z: to.z + nth * size * THICK }));
  return [...packet(left, from), ...(carried ? packet(size, carried) : []), ...landed.toReversed().flat()];
}

function strip(): Routine {
  const size = 4;
  const [home, raised] = [at(0, 44), at(34, -44, 14)];
  const { start, hold } = takingHold(home);
  const pull = (moved: number): Scene[] => {
    const left = LAYERS - size * (moved + 1);
    const top = { ...raised, z: raised.z + left * THICK };
    const drawn = at(-8, 40, Math.max(top.z, moved * size * THICK + 4));
    const right = left > 0 ? on(left, raised) : on(1, { ...raised, x: 70 }, LOOSE);
    return [
      { cards: restacked(size, moved, raised, home), left: on(size, top), right: on(left + size, raised) },
      { cards: restacked(size, moved, raised, home, drawn), left: on(size, drawn), right },
      { cards: restacked(size, moved + 1, raised, home), left: on(size * (moved + 1), home), right },
    ];
  };
  const last = LAYERS / size - 1;
  const dropped = restacked(size, last + 1, raised, home);
  const over = at(12, 20, last * size * THICK + 10);
  const waiting = on(size * last, at(-24, 44), LOOSE);
  const towardsYou: Stage['arrows'] = [
    [
      [-34, -96],
      [-74, -96],
      [-84, -62],
    ],
  ];
  return {
    start,
    stages: [
      hold,
      {
        scenes: [{ cards: packet(LAYERS, raised), left: on(LAYERS, at(-50, 44), LOOSE), right: on(LAYERS, raised) }],
        arrows: [
          [
            [-6, 62],
            [-4, 36],
            [8, 12],
          ],
        ],
      },
      { scenes: pull(0), arrows: towardsYou },
      { scenes: times(last - 1, (nth) => pull(nth + 1)).flat(), still: 5, arrows: towardsYou },
      {
        scenes: [
          { cards: restacked(size, last, raised, home, over), left: waiting, right: on(size, over) },
          { cards: dropped, left: waiting, right: on(LAYERS, home) },
        ],
        still: 0,
      },
      squaring(dropped, home),
    ],
  };
}

/** The right hand carries the next packet from the top of `from` to the pile at `to`. */
function carrying(size: number, moved: number, from: Spot, to: Spot, left: HandPose): Scene[] {
  const height = Math.max(LAYERS - size * (moved + 1), size * moved) * THICK + 8;
  const midway = at((from.x + to.x) / 2 + 22, (from.y + to.y) / 2, height);
  return [
    { cards: restacked(size, moved, from, to), left, right: on(LAYERS - size * moved, from) },
    { cards: restacked(size, moved, from, to, midway), left, right: on(size, midway) },
    { cards: restacked(size, moved + 1, from, to), left, right: on(size * (moved + 1), to) },
  ];
}

const [NEAR, FAR] = [at(0, 62), at(0, -58, 1)];
const AWAY: Stage['arrows'] = [
  [
    [-62, -22],
    [-92, -52],
    [-66, -82],
  ],
];

function box(): Routine {
  const size = LAYERS / 4;
  const { start, hold } = takingHold(NEAR);
  const quarter = (moved: number): Stage => {
    const left = moved < 3 ? on(LAYERS - size * (moved + 1), NEAR) : on(size, at(-50, 62), LOOSE);
    return { scenes: carrying(size, moved, NEAR, FAR, left), arrows: AWAY };
  };
  return { start, stages: [hold, ...times(4, quarter), squaring(restacked(size, 4, NEAR, FAR), FAR)] };
}

function cut(): Routine {
  const { start, hold } = takingHold(NEAR);
  const clear = on(1, at(-165, 60, 0, 12), FLAT);
  return {
    start,
    cutCard: at(0, -58),
    stages: [
      hold,
      { scenes: [{ cards: start.cards, left: clear, right: on(LAYERS, NEAR) }] },
      { scenes: carrying(HALF, 0, NEAR, FAR, clear).slice(1), arrows: AWAY },
      { scenes: carrying(HALF, 1, NEAR, FAR, clear), still: 1, arrows: AWAY },
      squaring(restacked(HALF, 2, NEAR, FAR), FAR),
    ],
  };
}

function wash(): Routine {
  const count = 53;
  /** An even scatter, like the seeds of a sunflower. Each half swirls round its own hand as `turn` grows. */
  const scattered = (reach: number, turn: number, rise: number = 0.04): CardPose[] =>
    times(count, (index) => {
      const side = index % 2 === 0 ? 1 : -1;
      const radius = Math.sqrt((((index * 23) % count) + 0.5) / count) * reach;
      const bearing = index * 2.4 + side * turn * (0.5 + (index % 5) * 0.14);
      const [x, y] = [
        side * 52 * reach + Math.cos(bearing) * radius * 108,
        Math.sin(bearing) * radius * 88 - 14 * reach,
      ];
      const angle = (((index * 67) % 180) - 90 + side * Math.sin(turn / 2 + index) * 40) * Math.min(1, reach * 2);
      return { ...at(x, y, index * rise, angle), bend: 0 };
    });
  const flat = (x: number, y: number, angle: number = -8): HandPose => ({ ...at(x, y, 30, angle), grip: FLAT });
  const circling = (step: number): Scene => {
    const turn = (step * Math.PI) / 2;
    return withBothHands(scattered(1, turn), flat(112 + Math.cos(turn) * 36, 44 + Math.sin(turn) * 40));
  };
  const rise = (LAYERS * THICK) / count;
  const heap = scattered(0.07, Math.PI * 4, rise);
  return {
    start: beside(scattered(0, 0, rise), at(0, 0)),
    stages: [
      {
        scenes: [withBothHands(scattered(0.1, 0, rise), flat(66, 50, -20)), circling(0)],
        arrows: [
          [
            [-14, 96],
            [-40, 100],
            [-66, 96],
          ],
          [
            [14, 96],
            [40, 100],
            [66, 96],
          ],
        ],
      },
      {
        scenes: times(8, (step) => circling(step + 1)),
        arrows: [
          [
            [70, -92],
            [190, -150],
            [214, -40],
          ],
          [
            [-70, -92],
            [-190, -150],
            [-214, -40],
          ],
        ],
      },
      {
        scenes: [
          withBothHands(scattered(0.4, Math.PI * 4, 0.2), flat(140, 56, -24)),
          withBothHands(heap, on(LAYERS + 1, at(34, 0), LOOSE)),
        ],
        still: 0,
        arrows: [
          [
            [150, -96],
            [110, -104],
            [70, -92],
          ],
          [
            [-150, -96],
            [-110, -104],
            [-70, -92],
          ],
        ],
      },
      squaring(heap, at(0, 0)),
    ],
  };
}

function spread(): Routine {
  const [first, pitch, row, holder] = [-56, 48, -56, at(-168, -76, 0, 90)];
  const last = first + 3 * pitch;
  const fanned = (x: number, gap: number, y: number = row, z: number = 0): CardPose[] =>
    times(4, (index) => ({ ...at(x + index * gap, y, z + index * THICK, 90), bend: 0 }));
  const pressing = (x: number): HandPose => on(5, at(x, row + 12), PRESS);
  const waiting = on(5, at(150, 108, 0, -10), FLAT);
  const left = mirrored(waiting);
  const carried = (x: number, y: number, z: number): Scene => ({
    cards: fanned(x, 0, y, z),
    left,
    right: on(5, at(x - 4, y, z)),
  });
  const open = fanned(first, pitch);
  return {
    discardHolder: holder,
    start: { cards: fanned(-30, 0, 50, 16), left: on(5, at(-26, 50, 16)), right: waiting },
    stages: [
      { scenes: [{ cards: fanned(first, 0), left: on(5, at(first + 4, row)), right: waiting }] },
      {
        scenes: [
          { cards: fanned(first, 0), left, right: pressing(first) },
          { cards: open, left, right: pressing(last) },
        ],
        arrows: [
          [
            [first - 20, -108],
            [20, -108],
            [last + 10, -108],
          ],
        ],
      },
      { scenes: [{ cards: open, left, right: waiting }], counted: true },
      {
        scenes: [
          { cards: open, left, right: pressing(last) },
          { cards: fanned(first, 0), left, right: pressing(first) },
          carried(first, row, 0),
          carried(holder.x + 24, holder.y + 10, 10),
          { cards: fanned(holder.x, 0, holder.y, 2), left, right: waiting },
        ],
        still: 3,
        arrows: [
          [
            [130, -90],
            [90, -90],
            [50, -90],
          ],
        ],
      },
    ],
  };
}

export const ROUTINES: Readonly<Record<HandMove, () => Routine>> = { riffle, strip, box, wash, cut, spread };

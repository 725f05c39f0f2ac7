import { chipSetOf, stackFor } from '../../../../engine/chips';
import { chipsFor } from '../../../../engine/money';
import { backArt, pileArt } from '../../../../felt/art/card';
import { chipsArt } from '../../../../felt/art/chip';
import { centre, QUARTER_TURN, shift } from '../../../../felt/geometry';
import { DEPTH, type Art, type Effect, type Pose } from '../../../../felt/picture';
import type { ShuffleMove } from '../../procedure/house';
import { pileAt } from '../layout/dealing-furniture';
import { betAt, CARD, rackChipAt } from '../layout/positions';
import { chipsArtOf } from '../real-chips/stacks';
import { BET_RADIUS } from '../things/bets';
import { cup } from '../things/dice-cup';
import { handAt } from '../things/player-arms';
import { reaching } from '../things/player-figure';
import type { TableView } from '../view';

const PACKETS = 10;
const BANKER_SHAKE_MS = 1300;
const SHUFFLE_MS = 520;
/** Slow enough for a trainee to notice while looking elsewhere. */
const REACH_MS = 1700;

type Offset = readonly [x: number, y: number, angle: number];
const SQUARE: Offset = [0, 0, 0];

/** The path of each packet of the deck, bottom first. */
const PATHS: Readonly<Record<ShuffleMove | 'cut', (packet: number) => Offset[]>> = {
  riffle(packet) {
    const side = packet % 2 === 0 ? -1 : 1;
    const apart: Offset = [side * 52, 0, side * -0.35];
    const laced: Offset = [side * 17, 0, side * -0.14];
    return [
      SQUARE,
      apart,
      ...Array.from({ length: 5 }, (_, beat) => (beat * 2 >= packet ? laced : apart)),
      laced,
      SQUARE,
    ];
  },
  strip: (packet) => [
    SQUARE,
    ...Array.from({ length: 5 }, (_, beat): Offset => (beat * 2 > PACKETS - packet ? [0, 34, 0] : [6, -34, 0.06])),
    SQUARE,
  ],
  cut: (packet) =>
    packet < PACKETS / 2 ? [SQUARE, SQUARE, [0, -70, 0], SQUARE] : [SQUARE, [0, -70, 0], [0, -70, 0], SQUARE],
  box: (packet) => (packet < PACKETS / 3 ? [SQUARE, [72, 0, 0], [72, 0, QUARTER_TURN], [0, 0, Math.PI]] : [SQUARE]),
  wash: (packet) => [
    SQUARE,
    ...[0, 1, 2, 3].map((beat): Offset => [
      Math.cos(packet * 2.4 + beat * 1.3) * 56,
      Math.sin(packet * 2.4 + beat * 1.3) * 30,
      Math.sin(packet + beat),
    ]),
    SQUARE,
  ],
};

export function shuffling({ layout }: TableView, move: ShuffleMove | 'cut'): Effect[] {
  return Array.from({ length: PACKETS }, (_, packet) => ({
    sprite: { id: `shuffled-${packet}`, art: pileArt(2, CARD.row), depth: DEPTH.cards + packet, ...layout.deck },
    frames: PATHS[move](packet).map(([x, y, angle]) => ({
      ...shift(layout.deck, x, y + (PACKETS - 1 - packet) * 0.7),
      angle,
    })),
    duration: SHUFFLE_MS,
    hides: 'deck',
  }));
}

export function cardDealt({ layout, state }: TableView, slot: number): Effect[] {
  const to = pileAt(layout, state, slot);
  const sprite = { id: `dealt-${state.deck.strokes.length}`, art: backArt(CARD.row), depth: DEPTH.cards + 30, ...to };
  return [
    { sprite, frames: [{ ...layout.deck, angle: -0.5 }, { ...shift(to, -6, 10), angle: -0.1 }, {}], duration: 190 },
  ];
}

export function rattling(view: TableView): Effect[] {
  return cup(view)
    .sprites.filter((sprite) => sprite.group)
    .map((sprite) => ({
      sprite,
      frames: [0, -16, 12, -8, 0].map((jolt) => ({ ...shift(sprite, jolt / 3, jolt), angle: jolt / 160 })),
      duration: 260,
      hides: sprite.id,
    }));
}

/** The banker's shake, which lasts until they set the cup down. */
export function bankerShaking(view: TableView): Effect[] {
  return rattling(view).map((effect) => ({
    ...effect,
    frames: [view.layout.cup, ...effect.frames, ...effect.frames, ...effect.frames],
    duration: BANKER_SHAKE_MS,
  }));
}

function slidArt(view: TableView, sum: number): Art {
  const { chips, house } = view.state;
  return chips ? chipsArtOf(view, stackFor(sum, chipSetOf(house)), BET_RADIUS) : chipsArt(chipsFor(sum), BET_RADIUS);
}

/** A player's hand slides chips into a circle, or out of it. It need not be the circle at their own seat. */
export function betChanging(view: TableView, owner: number, place: number, by: number): Effect[] {
  const { layout } = view;
  const circle = betAt(layout, place);
  const rail = handAt(view, owner, 1);
  const limbs = reaching(view, owner, circle, REACH_MS);
  const frames: Partial<Pose>[] =
    by > 0 ? [rail, circle, circle, { ...circle, alpha: 0 }] : [circle, circle, circle, { ...rail, alpha: 0.3 }];
  const art = slidArt(view, Math.abs(by));
  return [
    ...limbs,
    { sprite: { id: `slid-${place}`, art, depth: DEPTH.people - 1, ...circle }, frames, duration: REACH_MS },
  ];
}

export function commissionTaken(view: TableView, place: number, sum: number): Effect[] {
  const { layout } = view;
  const [largest] = chipsFor(sum);
  const to = largest && !view.state.chips ? rackChipAt(layout, largest) : centre(layout.rack);
  const sprite = { id: 'commission', art: slidArt(view, sum), depth: DEPTH.carried, ...to };
  return [{ sprite, frames: [betAt(layout, place), {}], duration: 350 }];
}

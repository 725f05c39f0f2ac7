import { chipSetOf, type ChipSet, type ChipStack } from '../../../../../engine/chips';
import type { Cents } from '../../../../../engine/money';
import { plateArt } from '../../../../../felt/art/controls';
import { CHIP_RADIUS, coloursArt, provedArt } from '../../../../../felt/chips/art/stack';
import { bays } from '../../../../../felt/chips/bench';
import { colourName, describeProved, describeStack } from '../../../../../felt/chips/describe';
import { chipsOf, runsOf } from '../../../../../felt/chips/layout/piles';
import { takeMoreItem } from '../../../../../felt/chips/tube-rack';
import { atLeast, boxAt, centre, shift, type Box } from '../../../../../felt/geometry';
import { combine, EMPTY_LAYER, type Layer } from '../../../../../felt/interactive';
import { DEPTH, type Art, type Sprite } from '../../../../../felt/picture';
import type { Job, Pile } from '../../procedure/state';
import { carrierArt } from '../art/fittings';
import { arrange } from '../arrange';
import { movable, type Drop } from '../movable';
import { around, frontOf, personAt, spotsOf, staffBox } from '../spots';
import { choice, word, type ShiftView } from '../view';
import { handsBox } from './own-hands';
import { benchFor } from './rack';

/** Another casino's chips have colours that this house does not use for them. */
export function setOf({ state }: ShiftView, { foreign }: Pile): ChipSet {
  const set = chipSetOf(state.house);
  if (!foreign) return set;
  const unused = (['pink', 'yellow', 'blue', 'brown', 'tan', 'grey'] as const).find((colour) =>
    set.every((chip) => chip.colour !== colour),
  );
  return set.map(({ value }) => ({ value, colour: unused ?? 'grey' }));
}

/** There is room between rounds to draw a pile of up to this many chips larger than a bet. */
const FEW = 26;
const LARGE_RADIUS = 35;

function artOf(chips: ChipStack, pile: Pile, set: ChipSet, room: Box): Art {
  const radius = pile.chips.length <= FEW ? LARGE_RADIUS : CHIP_RADIUS;
  return (pile.proved ? provedArt : coloursArt)(chips, set, radius, room.width - 24);
}

function describe(chips: ChipStack, proved: boolean, set: ChipSet): string {
  return (proved && chips.length > 1 ? describeProved : describeStack)(chips, set);
}

/** A tube reaches a little above the rack. The right one also reaches into its neighbours, for a finger that slips. */
const [ABOVE_RACK, SLIP] = [24, 20];

function tubeDrops(view: ShiftView, chip: Cents): Drop[] {
  const set = chipSetOf(view.state.house);
  return bays(benchFor(view))
    .toSorted((a, b) => Number(b.chip === chip) - Number(a.chip === chip))
    .map(({ chip: tube, box }) => ({
      box: boxAt(centre(box), box.width + (tube === chip ? 2 * SLIP : 0), box.height + ABOVE_RACK),
      choice: {
        ...choice(view, 'into-tube', { type: 'rack', chip, tube }, { colour: colourName(tube, set) }),
        id: `tube-${tube}`,
      },
    }));
}

/** Each colour is carried by itself, since each has its own tube. A tip is only knocked on the rack. */
function incomingColour(view: ShiftView, job: Job, pile: Pile, chips: ChipStack, sprite: Sprite, box: Box): Layer {
  const { layout } = view;
  const [chip = 0] = chips;
  const tubes = tubeDrops(view, chip);
  const prove = choice(view, 'prove', { type: 'prove', pile: 'incoming' });
  const knock = { box: around(layout.rack), choice: choice(view, 'tap-tip', { type: 'tap-tip' }) };
  const others = [
    { box: around(spotsOf(layout).tipBox), choice: choice(view, 'box-tip', { type: 'box-tip' }) },
    { box: boxAt(centre(handsBox(layout)), 80, 60), choice: choice(view, 'keep-tip', { type: 'keep-tip' }) },
    ...(job.place === null
      ? []
      : [{ box: frontOf(layout, job.place), choice: choice(view, 'give-back', { type: 'give-back' }) }]),
  ];
  const intoRack = tubes
    .map((drop) => drop.choice)
    .toSorted((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
  const thing = movable({
    id: sprite.id,
    label: word('thing.incoming', {
      case: pile.foreign ? 'foreign' : 'own',
      chips: describe(chips, pile.proved, setOf(view, pile)),
    }),
    title: word('name.incoming'),
    box: atLeast(box, 56),
    swipe: prove,
    drops: [...others, ...(job.kind === 'tip' || job.kind === 'dealer-bet' ? [knock] : tubes)],
    items: [
      prove,
      { id: 'rack', label: word('move.rack'), items: intoRack },
      ...[knock, ...others].map((drop) => drop.choice),
    ],
  });
  return { sprites: [sprite], things: [thing] };
}

/** Chips that came from a player or a guard, on the dealer's left. */
export function incoming(view: ShiftView, job: Job): Layer {
  const pile = job.incoming;
  if (!pile || job.heldOut) return EMPTY_LAYER;
  const { left } = spotsOf(view.layout);
  const colours = runsOf(pile.chips).map(chipsOf);
  const arts = colours.map((chips) => artOf(chips, pile, setOf(view, pile), left));
  const from = job.place === null ? 'guard' : `player-${job.place}`;
  const layers = arrange(arts, left).map(({ box, ...placed }, index) => {
    const chips = colours[index] ?? [];
    const id = `incoming-${chips[0]}`;
    return incomingColour(view, job, pile, chips, { id, group: id, depth: DEPTH.cards, from, ...placed }, box);
  });
  const carrier = { id: 'carrier', art: carrierArt(left.width - 4, left.height), depth: DEPTH.chips, ...centre(left) };
  const brand = { id: 'brand', art: plateArt(word('print.otherCasino'), 17), depth: DEPTH.cards + 1 };
  const sprites = [
    ...(job.security ? [carrier] : []),
    ...(pile.foreign ? [{ ...brand, ...shift(centre(left), 0, 66) }] : []),
  ];
  return combine([{ sprites, things: [] }, ...layers]);
}

function recipients(view: ShiftView, { place, security }: Job): Drop[] {
  const { layout } = view;
  const give = { type: 'hand-over' } as const;
  if (place !== null)
    return [
      { box: frontOf(layout, place), choice: choice(view, 'hand-over', give) },
      { box: personAt(layout, place), choice: choice(view, 'into-hand', { ...give, intoHand: true }) },
    ];
  const guard = around(staffBox(layout, spotsOf(layout).guard));
  return security ? [{ box: guard, choice: choice(view, 'to-guard', give) }] : [];
}

/** Chips that the dealer has brought out of the rack, on their right. */
export function outgoing(view: ShiftView, job: Job): Layer {
  const pile = job.outgoing;
  if (!pile) return EMPTY_LAYER;
  const { layout } = view;
  const { right } = spotsOf(layout);
  const [set, bench] = [setOf(view, pile), benchFor(view)];
  const prove = choice(view, 'prove', { type: 'prove', pile: 'outgoing' });
  const colours = bays(bench)
    .filter(({ chip }) => pile.chips.includes(chip))
    .map(({ chip, box }) => ({
      box,
      choice: {
        ...choice(view, 'put-back-colour', { type: 'put-back', chip }, { colour: colourName(chip, set) }),
        id: `put-back-${chip}`,
      },
    }));
  const drops = [
    ...recipients(view, job),
    ...(colours.length > 1 ? colours : []),
    { box: around(layout.rack), choice: choice(view, 'put-back', { type: 'put-back' }) },
  ];
  return combine(
    arrange([artOf(pile.chips, pile, set, right)], right).map(({ box, ...placed }) => ({
      sprites: [{ id: 'outgoing', group: 'outgoing', depth: DEPTH.cards, from: 'rack', ...placed }],
      things: [
        movable({
          id: 'outgoing',
          label: word('thing.outgoing', { chips: describe(pile.chips, pile.proved, set) }),
          title: word('name.outgoing'),
          box: atLeast(box, 96),
          swipe: prove,
          drops,
          items: [prove, ...drops.map((drop) => drop.choice), takeMoreItem(bench)],
        }),
      ],
    })),
  );
}

import { addChips, chipSetOf, STACK_SIZE } from '../../../../../engine/chips';
import { plateArt } from '../../../../../felt/art/controls';

import { CHIP_RADIUS, coloursArt, provedArt } from '../../../../../felt/chips/art/stack';
import { bays, type Bench } from '../../../../../felt/chips/bench';
import { colourName, describeTubes } from '../../../../../felt/chips/describe';
import { chipsOf, pilesOf } from '../../../../../felt/chips/layout/piles';
import { tubeRack } from '../../../../../felt/chips/tube-rack';
import { NO_WORK } from '../../../../../felt/chips/working';
import { centre, shift } from '../../../../../felt/geometry';
import { carry } from '../../../../../felt/gestures/carry';
import { isFlick } from '../../../../../felt/gestures/stroke';
import { combine, EMPTY_LAYER, type Layer } from '../../../../../felt/interactive';
import { DEPTH } from '../../../../../felt/picture';
import type { Job } from '../../procedure/state';
import { arrange } from '../arrange';
import { lidArt } from '../art/fittings';
import { spotsOf } from '../spots';
import { choice, word, type ShiftView } from '../view';

/** The rack between rounds. Chips that are taken from it are a move at once, and join the outgoing pile. */
export function benchFor({ state, layout, send }: ShiftView): Bench {
  const { tubes, job } = state.shift;
  const stock = addChips(tubes, job?.outgoing?.chips ?? []);
  return {
    rack: { box: layout.rack, set: chipSetOf(state.house), counts: tubes, stock },
    limited: true,
    floor: spotsOf(layout).right,
    working: NO_WORK,
    edit(change) {
      for (const { chip, count } of change(NO_WORK).takings) send({ type: 'bring-out', chip, count });
    },
    play: () => undefined,
    targetAt: () => undefined,
    targetOf: () => undefined,
  };
}

function hasInventory({ papers }: Job): boolean {
  return papers.some(({ kind }) => kind === 'opener' || kind === 'closer' || kind === 'count');
}

/** The colour that was counted last, on the dealer's left: its stacks of twenty, and the last of them cut into piles. */
function onShow(view: ShiftView, { counted }: Job): Layer {
  const chip = counted.at(-1);
  if (chip === undefined) return EMPTY_LAYER;
  const { left } = spotsOf(view.layout);
  const [set, count] = [chipSetOf(view.state.house), view.state.shift.tubes[chip] ?? 0];
  const cut = count % STACK_SIZE || Math.min(count, STACK_SIZE);
  const stacks = chipsOf({ chip, count: count - cut });
  const room = left.width - 24;
  const rest = chipsOf({ chip, count: cut });
  const pile = pilesOf(rest).find(({ spread }) => !spread);
  const notes = [
    ...(count === 0 ? [word('print.empty')] : []),
    ...(stacks.length > 0 ? [word('print.stacks')] : []),
    ...(pile ? [word('print.piles', { number: pile.count })] : []),
  ];
  const arts = [
    ...(notes.length > 0 ? [plateArt(notes.join(' · '), 16)] : []),
    ...(stacks.length > 0 ? [coloursArt(stacks, set, CHIP_RADIUS, room)] : []),
    ...(rest.length > 0 ? [provedArt(rest, set, CHIP_RADIUS, room)] : []),
  ];
  // Each takes a line of its own.
  const lines = arrange(
    arts.map((art) => ({ ...art, width: left.width })),
    left,
  );
  return {
    sprites: lines.map(({ box: _, art, ...placed }, line) => ({
      id: `counted-${chip}-${line}`,
      art: arts[line] ?? art,
      depth: DEPTH.cards,
      from: `rack-${chip}-0`,
      ...placed,
    })),
    things: [
      {
        id: 'counted',
        label: word('thing.counted', { chips: describeTubes({ chip, count }, set) }),
        box: left,
        tap: () => undefined,
      },
    ],
  };
}

/** While an inventory slip lies on the felt, a tap on a tube counts it. */
function counting(view: ShiftView, job: Job, rack: Layer): Layer {
  const bench = benchFor(view);
  const tubes = bays(bench).map(({ chip, box }, index): Layer => {
    const colour = colourName(chip, bench.rack.set);
    const count = choice(view, 'count-tube', { type: 'count-tube', chip }, { colour });
    // A dot, since a tick would seem to say that the count was right.
    const dot = { id: `dot-${chip}`, art: plateArt('•', 16), depth: DEPTH.props };
    return {
      sprites: job.counted.includes(chip) ? [{ ...dot, ...shift(centre(box), 0, box.height / 2 - 16) }] : [],
      things: [
        {
          id: `chip-${chip}`,
          label: rack.things[index]?.label ?? colour,
          box,
          tap: count.run,
          drag: (from) => carry('none', from, (stroke) => (isFlick(stroke) ? count : undefined)),
        },
      ],
    };
  });
  return combine([{ sprites: rack.sprites, things: [] }, ...tubes, onShow(view, job)]);
}

export function rack(view: ShiftView): Layer {
  const { job, locked } = view.state.shift;
  const { rack: box } = view.layout;
  const tubes = tubeRack(benchFor(view));
  if (!locked) return job && hasInventory(job) ? counting(view, job, tubes) : tubes;
  const lifted = { y: box.y - 60, alpha: 0 };
  const lid = { id: 'rack-lid', art: lidArt(box.width, box.height), depth: DEPTH.chips, from: lifted, exit: lifted };
  return {
    sprites: [...tubes.sprites, { ...lid, ...centre(box) }],
    things: [{ id: 'rack-lid', label: word('thing.lid'), box, tap: () => undefined }],
  };
}

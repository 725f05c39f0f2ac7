import { formatMoney, type Cents } from '../../../../../engine/money';
import { runsOf } from '../../../../../felt/chips/layout/piles';
import { boxAt, centre, shift, type Box, type Point } from '../../../../../felt/geometry';
import { EMPTY_LAYER, type Layer } from '../../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../../felt/picture';
import type { Cash, Job } from '../../procedure/state';
import { NOTE, noteArt } from '../art/banknote';
import { movable } from '../movable';
import { around, spotsOf } from '../spots';
import { choice, word, type ShiftView } from '../view';

const IN_A_COLUMN = 5;
/** How much of each note shows in a column. */
const SHOWN = 38;
const COLUMN_WIDTH = NOTE.width + 10;

function noteSprite(index: number, value: Cents, side: 'face' | 'back', at: Point & { angle?: number }): Sprite {
  const art = noteArt(value, side, word('print.specimen'));
  return { id: `note-${index}`, group: 'cash', art, depth: DEPTH.cards + index, ...at };
}

/** The notes in a bundle, of which only the top one can be read. */
export function heapSprites({ notes }: Cash, at: Point): Sprite[] {
  return notes.map((value, index) =>
    noteSprite(index, value, 'face', {
      ...shift(at, (index % 3) * 2, -index * 0.6),
      angle: ((index % 4) - 1.5) * 0.07,
    }),
  );
}

/** By denomination, five to a column. Many columns overlap, and each note's value still shows. */
function spreadOut({ notes, lying }: Cash, room: Omit<Box, 'height'>): { sprites: Sprite[]; box: Box } {
  const columns = runsOf(notes).flatMap(({ chip: value, count }) =>
    Array.from({ length: Math.ceil(count / IN_A_COLUMN) }, (_, column) =>
      Array<Cents>(Math.min(IN_A_COLUMN, count - column * IN_A_COLUMN)).fill(value),
    ),
  );
  const across = Math.min(COLUMN_WIDTH, (room.width - NOTE.width) / Math.max(1, columns.length - 1));

  const first = shift(room, NOTE.width / 2, NOTE.height / 2);
  const sprites = columns
    .flatMap((column, x) => column.map((value, y) => ({ value, at: shift(first, x * across, y * SHOWN) })))
    .map(({ value, at }, index) => noteSprite(index, value, lying === 'faces' ? 'face' : 'back', at));
  const longest = Math.max(...columns.map(({ length }) => length));
  const size = { width: NOTE.width + across * (columns.length - 1), height: NOTE.height + SHOWN * (longest - 1) };
  return { sprites, box: { ...room, ...size } };
}

function describe({ notes, lying }: Cash): string {
  const runs = runsOf(notes).map(({ chip, count }) => word('thing.notes', { number: count, note: formatMoney(chip) }));
  return word('thing.cash', { case: lying, notes: runs });
}

/** Cash on the felt. A swipe spreads it, and then turns it over. */
export function cash(view: ShiftView, job: Job): Layer {
  if (!job.cash || job.heldOut) return EMPTY_LAYER;
  const { left, middle, slot } = spotsOf(view.layout);
  const room = {
    x: left.x + 10,
    y: left.y + 34,
    width: left.width + middle.width - 20,
  };
  const inHeap = job.cash.lying === 'heap';
  const { sprites, box } = inHeap
    ? { sprites: heapSprites(job.cash, centre(left)), box: boxAt(centre(left), NOTE.width + 60, NOTE.height + 50) }
    : spreadOut(job.cash, room);
  const thing = movable({
    id: 'cash',
    label: describe(job.cash),
    title: word('name.cash'),
    box,
    swipe: choice(view, 'spread-cash', { type: 'spread-cash' }, { case: inHeap ? 'heap' : 'spread' }),
    drops: [{ box: around(slot), choice: choice(view, 'drop-cash', { type: 'drop-cash' }) }],
  });
  const from = job.place === null ? undefined : `player-${job.place}`;
  return { sprites: sprites.map((sprite) => ({ ...sprite, from })), things: [thing] };
}

import { formatMoney } from '../../../../engine/money';
import { chipsArt } from '../../../../felt/art/chip';
import { plateArt } from '../../../../felt/art/controls';
import { button } from '../../../../felt/button';
import { centre, shift } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import { DEPTH } from '../../../../felt/picture';
import type { Box, MenuItem } from '../../../../felt/table';
import { NOTHING, together, type Part, type Thing } from '../../../../felt/thing';
import { SEATS } from '../../procedure/state';
import { sumOf } from '../draft';
import { lightOnPlace, placeUnder } from '../gestures/targets';
import type { Layout } from '../layout/layout';
import { rackChipAt } from '../layout/spots';
import { word, type TableView } from '../view';

type Use = 'pay' | 'commission';
const USES: readonly Use[] = ['pay', 'commission'];
const GAP = 5;

/** The tray's parts: the chips, Undo and Clear on one line, and the two confirmations below. */
export function trayBoxes({ tray }: Layout): Record<'sum' | 'undo' | 'clear' | Use, Box> {
  const height = (tray.height - GAP) / 2;
  const cell = (line: number, from: number, to: number): Box => ({
    x: tray.x + tray.width * from,
    y: tray.y + line * (height + GAP),
    width: tray.width * (to - from) - GAP,
    height,
  });
  return {
    sum: cell(0, 0, 0.5),
    undo: cell(0, 0.5, 0.75),
    clear: cell(0, 0.75, 1),
    pay: cell(1, 0, 0.5),
    commission: cell(1, 0.5, 1),
  };
}

function spend(view: TableView, type: Use, place: number): MenuItem & Intent {
  const sum = sumOf(view.draft);
  const run = (): void => {
    view.send({ type, place, sum });
    view.edit((draft) => ({ ...draft, chips: [] }));
  };
  return { id: type, label: word(`move.${type}`, { sum }), run };
}

/** What can be done at a seat with the chips counted out, if there are any. */
export function sumOffers(view: TableView, place: number): MenuItem[] {
  return view.draft.chips.length > 0 ? USES.map((use) => spend(view, use, place)) : [];
}

function atEachBet(view: TableView, use: Use): MenuItem[] {
  return SEATS.filter((place) => view.state.places[place]?.player).map((place) => ({
    ...spend(view, use, place),
    id: `place-${place}`,
    label: word(`place.${place}`),
  }));
}

function counted(view: TableView, box: Box): Part {
  const { layout, draft, state } = view;
  const sum = sumOf(draft);
  const pile = shift(centre(box), 23 - box.width / 2, 0);
  const amount = plateArt(formatMoney(sum), 21);
  const drag: Thing['drag'] = (from) =>
    carry('sum', from, ({ to }) => {
      const place = placeUnder(layout, to);
      if (place === undefined || !state.places[place]?.player) return undefined;
      return { ...spend(view, 'pay', place), light: lightOnPlace(layout, place) };
    });
  const last = draft.chips.slice(-1);
  return {
    sprites: [
      { id: 'sum', group: 'sum', art: chipsArt(draft.chips, 21), depth: DEPTH.controls, ...pile },
      {
        id: 'sum-amount',
        group: 'sum',
        art: amount,
        depth: DEPTH.controls + 2,
        ...shift(pile, 23 + amount.width / 2, 0),
      },
      // The newest chip flies over from the rack, and melts into the pile.
      ...last.map((chip) => ({
        id: `sum-chip-${draft.chips.length}`,
        art: chipsArt(last, 21),
        depth: DEPTH.controls + 1,
        alpha: 0,
        from: { ...rackChipAt(layout, chip), alpha: 1 },
        ...pile,
      })),
    ],
    things: [
      {
        id: 'sum',
        label: word('thing.sum', { sum }),
        box,
        tap: USES.map((use) => ({ id: use, label: word(`move.${use}`, { sum }), items: atEachBet(view, use) })),
        drag,
      },
    ],
  };
}

/** The chips counted out of the rack, with the buttons that take them back or confirm them. */
export function tray(view: TableView): Part {
  if (view.draft.chips.length === 0) return NOTHING;
  const boxes = trayBoxes(view.layout);
  const { showing } = view.state;
  const keep = (count: number) => (): void => {
    view.play('chip');
    view.edit((draft) => ({ ...draft, chips: draft.chips.slice(0, count) }));
  };
  const confirm = (use: Use): Thing['tap'] => (showing === null ? atEachBet(view, use) : spend(view, use, showing).run);
  return together([
    counted(view, boxes.sum),
    button('undo', word('button.undo'), boxes.undo, 'plain', keep(-1), true),
    button('clear', word('button.clear'), boxes.clear, 'plain', keep(0)),
    ...USES.map((use) =>
      button(use, word(`button.${use}`), boxes[use], use === 'pay' ? 'primary' : 'plain', confirm(use)),
    ),
  ]);
}

import { chipsFor, formatMoney } from '../../../../engine/money';
import { chipsArt } from '../../../../felt/art/chip';
import { buttonArt, plateArt } from '../../../../felt/art/controls';
import { centre, shift } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { combine, EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { button } from '../../../../felt/layers/button';
import { DEPTH } from '../../../../felt/picture';
import { playersMayBank } from '../../procedure/house';
import { multiplyLast, sumOf, TIMES, type Draft } from '../draft';
import {
  defaultTarget,
  everyTarget,
  PAY_BUTTONS,
  payItem,
  readChipDrop,
  targetName,
  type PayButton,
} from '../gestures/pay';
import { rackChipAt } from '../layout/positions';
import { word, type TableView } from '../view';

function counted(view: TableView): Layer {
  const { layout, draft, state } = view;
  const box = layout.tray.sum;
  const sum = sumOf(draft);
  const pile = shift(centre(box), 24 - box.width / 2, 0);
  const amount = plateArt(formatMoney(sum), box.height > 60 ? 26 : 21);
  const scale = Math.min(1, (box.width - 46) / amount.width);
  const chips = draft.chips.flatMap(chipsFor);
  const last = chips.slice(-1);
  return {
    sprites: [
      { id: 'sum-well', art: buttonArt('', box.width, box.height, 'felt'), depth: DEPTH.controls - 1, ...centre(box) },
      { id: 'sum', group: 'sum', art: chipsArt(chips, 18), depth: DEPTH.controls, ...pile },
      {
        id: 'sum-amount',
        group: 'sum',
        art: amount,
        depth: DEPTH.controls + 2,
        scaleX: scale,
        scaleY: scale,
        ...shift(centre(box), 21, 0),
      },
      // The newest chip moves from the rack to the pile, and fades out there.
      ...last.map((chip) => ({
        id: `sum-chip-${draft.chips.length}`,
        art: chipsArt(last, 18),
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
        tap: [
          ...PAY_BUTTONS.map((use) => ({
            id: use,
            label: word(`move.${use}`, { sum }),
            items: everyTarget(view, use),
          })),
          ...(playersMayBank(state.house) ? [payItem(view, { type: 'house-bet' })] : []),
        ],
        drag: (from) => carry('sum', from, ({ to }) => readChipDrop(view, to)),
      },
    ],
  };
}

function confirmation(view: TableView, use: PayButton): Layer {
  const { state, layout } = view;
  const target = defaultTarget(state, use);
  const tap = target ? payItem(view, target).run : everyTarget(view, use);
  const detail = target ? targetName(state, target) : word('aim.choose');
  return button(
    use,
    word(`button.${target?.type ?? use}`),
    layout.tray[use],
    use === 'pay' ? 'primary' : 'plain',
    tap,
    {
      detail,
    },
  );
}

/** The chips counted out of the rack, with the buttons that change them or confirm them. */
export function tray(view: TableView): Layer {
  if (view.draft.chips.length === 0) return EMPTY_LAYER;
  const boxes = view.layout.tray;
  const change = (how: (draft: Draft) => Draft) => (): void => {
    view.play('chip');
    view.edit(how);
  };
  const keepFirst = (count: number): (() => void) =>
    change((draft) => ({ ...draft, chips: draft.chips.slice(0, count) }));
  return combine([
    counted(view),
    button('times', word('button.times', { times: TIMES }), boxes.times, 'plain', change(multiplyLast), {
      repeats: true,
    }),
    button('undo', word('button.undo'), boxes.undo, 'plain', keepFirst(-1), { repeats: true }),
    button('clear', word('button.clear'), boxes.clear, 'plain', keepFirst(0)),
    ...PAY_BUTTONS.map((use) => confirmation(view, use)),
  ]);
}

import { chipsFor } from '../../../../engine/money';
import { labelTray } from '../../../../felt/chips/label-tray';
import { combine, EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { button } from '../../../../felt/layers/button';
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
  const { layout, draft, state } = view;
  if (draft.chips.length === 0) return EMPTY_LAYER;
  const sum = sumOf(draft);
  const change = (how: (draft: Draft) => Draft): void => {
    view.play('chip');
    view.edit(how);
  };
  const counted = labelTray({
    boxes: layout.tray,
    words: { sum: word('thing.sum', { sum }), undo: word('button.undo'), clear: word('button.clear') },
    steps: draft.chips,
    chips: draft.chips.flatMap(chipsFor),
    wellAt: (chip) => rackChipAt(layout, chip),
    multiplier: {
      id: 'times',
      label: word('button.times', { times: TIMES }),
      box: layout.tray.times,
      run: () => change(multiplyLast),
    },
    keep: (chips) => change((old) => ({ ...old, chips })),
    menu: [
      ...PAY_BUTTONS.map((use) => ({ id: use, label: word(`move.${use}`, { sum }), items: everyTarget(view, use) })),
      ...(playersMayBank(state.house) ? [payItem(view, { type: 'house-bet' })] : []),
    ],
    readDrop: (point) => readChipDrop(view, point),
  });
  return combine([counted, ...PAY_BUTTONS.map((use) => confirmation(view, use))]);
}

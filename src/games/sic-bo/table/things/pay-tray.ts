import { CHIPS, type Cents } from '../../../../engine/money';
import { labelTray } from '../../../../felt/chips/label-tray';
import { centre } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { combine, EMPTY_LAYER, type Interactive, type Layer } from '../../../../felt/interactive';
import { button } from '../../../../felt/layers/button';
import type { MenuItem } from '../../../../felt/table';
import { MOST_PAY, sumOf } from '../draft';
import { betUnder, payItem, unpaidCells } from '../gestures/take-and-pay';
import { cellOf } from '../layout/board';
import { wellOf } from '../layout/layout';
import { boardOf, type TableView } from '../view';
import { spotName, word } from '../words';
import { pileOf } from './bet-chips';
import { ring } from './board';
import { rackSprites } from './rack';

function add(view: TableView, step: Cents, aim: string | null = view.draft.aim): void {
  if (sumOf(view.draft) + step > MOST_PAY) return;
  view.play('chip');
  view.edit((draft) => ({ ...draft, pay: [...draft.pay, step], aim, asked: null }));
}

function well(view: TableView, chip: Cents): Interactive {
  const id = `chip-${chip}`;
  const drag: Interactive['drag'] = (from) =>
    carry(id, from, ({ to }) => {
      const cell = betUnder(view, to);
      if (!cell) return undefined;
      const label = word('move.add', { sum: sumOf(view.draft) + chip });
      return { label, run: () => add(view, chip, cell.spot.id), light: ring('target', cell) };
    });
  const box = wellOf(view.layout, chip);
  return { id, label: word('thing.chip', { chip }), box, repeats: true, tap: () => add(view, chip), drag };
}

export function rack(view: TableView): Layer {
  return { sprites: rackSprites(view.layout), things: CHIPS.map((chip) => well(view, chip)) };
}

function atEachBet(view: TableView): MenuItem[] {
  return unpaidCells(view).map(({ spot }) => ({
    ...payItem(view, spot.id),
    id: `bet-${spot.id}`,
    label: word('move.payOn', { name: spotName(spot.id) }),
  }));
}

/** The chips counted out of the rack, with the buttons that multiply them, take them back or confirm them. */
export function tray(view: TableView): Layer {
  const { draft, layout } = view;
  if (draft.pay.length === 0) return EMPTY_LAYER;
  const sum = sumOf(draft);
  const counted = labelTray({
    boxes: layout.tray,
    words: { sum: word('thing.sum', { sum }), undo: word('button.undo'), clear: word('button.clear') },
    steps: draft.pay,
    chips: pileOf(sum),
    wellAt: (chip) => centre(wellOf(layout, chip)),
    multiplier: { id: 'tens', label: word('button.tens'), box: layout.tray.tens, run: () => add(view, 9 * sum) },
    keep(pay) {
      view.play('chip');
      view.edit((old) => ({ ...old, pay, aim: pay.length > 0 ? old.aim : null }));
    },
    menu: atEachBet(view),
    readDrop(point) {
      const cell = betUnder(view, point);
      return cell && { ...payItem(view, cell.spot.id), light: ring('target', cell) };
    },
  });
  const confirm = draft.aim === null ? atEachBet(view) : payItem(view, draft.aim).run;
  return combine([
    counted,
    { sprites: draft.aim === null ? [] : [ring('aim', cellOf(boardOf(view), draft.aim))], things: [] },
    button('pay', word('button.pay'), layout.tray.pay, 'primary', confirm),
  ]);
}

import { CHIPS, formatMoney, type Cents } from '../../../../engine/money';
import { plateArt } from '../../../../felt/art/controls';
import { centre, shift } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { combine, EMPTY_LAYER, type Interactive, type Layer } from '../../../../felt/interactive';
import { button } from '../../../../felt/layers/button';
import { DEPTH } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { MOST_PAY, sumOf } from '../draft';
import { betUnder, payItem, unpaidCells } from '../gestures/take-and-pay';
import { cellOf } from '../layout/board';
import { wellOf } from '../layout/layout';
import { boardOf, type TableView } from '../view';
import { spotName, word } from '../words';
import { pileArt } from './bet-chips';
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

function counted(view: TableView): Layer {
  const { layout, draft } = view;
  const box = layout.tray.sum;
  const sum = sumOf(draft);
  const pile = shift(centre(box), 22 - box.width / 2, 0);
  const amount = plateArt(formatMoney(sum), 21);
  const scale = Math.min(1, (box.width - 44) / amount.width);
  const drag: Interactive['drag'] = (from) =>
    carry('sum', from, ({ to }) => {
      const cell = betUnder(view, to);
      return cell && { ...payItem(view, cell.spot.id), light: ring('target', cell) };
    });
  const beside = { scaleX: scale, scaleY: scale, ...shift(pile, 22 + (amount.width * scale) / 2, 0) };
  return {
    sprites: [
      { id: 'sum', group: 'sum', art: pileArt(sum, 19), depth: DEPTH.controls, from: centre(layout.rack), ...pile },
      { id: 'sum-amount', group: 'sum', art: amount, depth: DEPTH.controls + 1, ...beside },
      ...(draft.aim === null ? [] : [ring('aim', cellOf(boardOf(view), draft.aim))]),
    ],
    things: [{ id: 'sum', label: word('thing.sum', { sum }), box, tap: atEachBet(view), drag }],
  };
}

/** The chips counted out of the rack, with the buttons that multiply them, take them back or confirm them. */
export function tray(view: TableView): Layer {
  const { draft, layout } = view;
  if (draft.pay.length === 0) return EMPTY_LAYER;
  const boxes = layout.tray;
  const keepFirst = (count: number) => (): void => {
    const pay = draft.pay.slice(0, count);
    view.play('chip');
    view.edit((old) => ({ ...old, pay, aim: pay.length > 0 ? old.aim : null }));
  };
  const confirm = draft.aim === null ? atEachBet(view) : payItem(view, draft.aim).run;
  return combine([
    counted(view),
    button('tens', word('button.tens'), boxes.tens, 'plain', () => add(view, 9 * sumOf(draft)), { repeats: true }),
    button('undo', word('button.undo'), boxes.undo, 'plain', keepFirst(-1), { repeats: true }),
    button('clear', word('button.clear'), boxes.clear, 'plain', keepFirst(0)),
    button('pay', word('button.pay'), boxes.pay, 'primary', confirm),
  ]);
}

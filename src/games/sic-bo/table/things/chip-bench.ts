import { chipSetOf, stackValue } from '../../../../engine/chips';
import type { Bench, ChipTarget } from '../../../../felt/chips/bench';
import { betStack } from '../../procedure/chips';
import { betAt, type TableChips } from '../../procedure/state';
import { cellOf } from '../layout/board';
import { stackPlaceIn } from '../layout/chip-position';
import { ring } from './board';
import { boardOf, moveItem, type TableView } from '../view';
import { word } from '../words';
import { betUnder } from '../gestures/take-and-pay';

/** The bet on a spot, as somewhere to hand real chips over. Its id is the spot's. */
export function targetOn(view: TableView, spot: string): ChipTarget | undefined {
  const bet = betAt(view.state, spot);
  if (bet?.paid !== 0) return undefined;
  const cell = cellOf(boardOf(view), spot);
  const { beside, radius } = stackPlaceIn(cell);
  return {
    id: spot,
    label: word('button.pay'),
    light: ring('target', cell),
    bet: { stack: betStack(view.state, bet), beside, radius },
    receive: (chips, placed) => moveItem(view, { type: 'pay', spot, sum: stackValue(chips), chips, placed }).run(),
  };
}

export function benchOf(view: TableView, { tubes }: TableChips): Bench {
  const { layout, state, draft } = view;
  return {
    rack: { box: layout.rack, set: chipSetOf(state.house), counts: tubes },
    floor: layout.bench.floor,
    working: draft.working,
    edit: (change) => view.edit((old) => ({ ...old, asked: null, working: change(old.working) })),
    play: (sound) => view.play(sound),
    targetAt(point) {
      const cell = betUnder(view, point);
      return cell && targetOn(view, cell.spot.id);
    },
    targetOf: (spot) => targetOn(view, spot),
  };
}

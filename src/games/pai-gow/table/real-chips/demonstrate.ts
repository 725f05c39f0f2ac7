import { withoutChips } from '../../../../engine/chip-stacks';
import { chipSetOf, stackFor, stackValue, type ChipStack } from '../../../../engine/chips';
import { runsOf } from '../../../../felt/chips/layout/piles';
import { pullsFor, pullStroke, tubeAt } from '../../../../felt/chips/strokes';
import { hasChipsOut } from '../../../../felt/chips/working';
import { centre, shift, type Point } from '../../../../felt/geometry';
import { findThing, type Layer } from '../../../../felt/interactive';
import { betStack, prepaidStack, usualCommission, usualPay } from '../../procedure/chips';
import type { MoveOf } from '../../procedure/phases';
import { DEALER } from '../../procedure/state';
import { defaultTarget } from '../gestures/pay';
import { chipTrayOf } from '../layout/chip-spots';
import { stakeAt } from '../layout/side-spots';
import { stakeId } from '../selectors';
import type { TableView } from '../view';
import { benchOf, sourceId } from './bench';

type Strokes = Point[][];

/** With more colours than this, the last is carried to the bet, which saves the tap on the button. */
const MOST_BEFORE_BUTTON = 3;

/** Pulls each colour, and then hands the chips over at `to`. `byButton` says that the tray's button is aimed there. */
function countingOut(view: TableView, chips: ChipStack, to: Point, byButton: boolean, bet: ChipStack = []): Strokes {
  const [bench, tray] = [benchOf(view), chipTrayOf(view.layout)];
  const pulls = pullsFor(chips);
  // A colour that the bet holds would be sized in, so it cannot be the one that is carried.
  const carried = pulls.length > MOST_BEFORE_BUTTON ? pulls.findLast(({ chip }) => !bet.includes(chip)) : undefined;
  const gathered = pulls.filter((run) => run !== carried).map((run) => pullStroke(bench, run));
  if (carried) return [...gathered, pullStroke(bench, carried, to)];
  return [...gathered, byButton ? [centre(tray.confirm)] : [centre(tray.floor), to]];
}

function paying(view: TableView, move: MoveOf<'pay'>): Strokes {
  const { state, layout } = view;
  const bet = betStack(state, move.place, move.bet);
  const chips = move.chips ?? usualPay(state, move.place, move.bet ?? 'main', move.sum);
  const spot = stakeAt(layout, state, move);
  // The house's circle is just above the rack, where a drag from a tube only counts chips.
  if (move.place !== DEALER && stackValue(bet) === move.sum && withoutChips(bet, chips)) {
    const colours = new Set(runsOf(chips).map(({ chip }) => chip));
    return [...[...colours].map((chip) => [tubeAt(benchOf(view), chip), spot]), [centre(chipTrayOf(layout).confirm)]];
  }
  const aim = defaultTarget(state, 'pay');
  const aimed = aim?.type === 'pay' && stakeId(aim) === stakeId(move);
  return countingOut(view, chips, spot, aimed, move.place === DEALER ? chips : bet);
}

function collecting(view: TableView, table: Layer, { place, sum }: MoveOf<'commission'>): Strokes {
  const { state, layout } = view;
  const prepaid = prepaidStack(state, place).length > 0;
  const box = findThing(table, prepaid ? `prepaid-${place}` : sourceId(view, place))?.box;
  if (!box) return [];
  if (prepaid) return [[centre(box), centre(layout.rack)]];
  const { chips, change } = usualCommission(state, place, sum);
  const taking = chips.map((chip) => [centre(box), shift(tubeAt(benchOf(view), chip), 0, -8)]);
  return [...taking, ...countingOut(view, change, centre(box), true, change)];
}

/** The quickest ordinary way to make a move with real chips. Any chips that are out go back first. */
export function chipStrokes(view: TableView, table: Layer, move: MoveOf<'pay' | 'commission' | 'house-bet'>): Strokes {
  const { state, layout, draft } = view;
  const clear = hasChipsOut(draft.working) ? [[centre(chipTrayOf(layout).clear)]] : [];
  if (move.type === 'pay') return [...clear, ...paying(view, move)];
  if (move.type === 'commission') return [...clear, ...collecting(view, table, move)];
  const chips = stackFor(move.sum, chipSetOf(state.house));
  return [...clear, ...countingOut(view, chips, layout.house, true, chips)];
}

import { memoizeLast } from '../../../../../engine/memoize';
import type { WithChipTargets } from '../../../table/real-chips/bench';
import type { TableView } from '../../../table/view';
import { dealerBetTargets } from '../things/dealer-bet';
import { looksOf } from '../things/guests';
import type { ShiftView } from '../view';

/** The shift as Pai Gow's own table sees it. */
export const roundView = memoizeLast((view: ShiftView): TableView & WithChipTargets => ({
  ...view,
  move: view.move as TableView['move'],
  // Nobody hurries a count, or paperwork.
  waited: view.state.shift.inRound ? view.waited : 0,
  guests: looksOf(view),
  chipTargets: dealerBetTargets(view),
}));

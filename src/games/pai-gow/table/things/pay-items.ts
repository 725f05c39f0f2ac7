import type { MenuItem } from '../../../../felt/table';
import { payItem, type PayTarget } from '../gestures/pay';
import { handOverItems } from '../real-chips/tray';
import type { TableView } from '../view';

/** The menu line that hands the counted chips to a target. There is none until chips are counted out. */
export function payItems(view: TableView, target: PayTarget): MenuItem[] {
  if (view.state.chips) return handOverItems(view, target);
  return view.draft.chips.length > 0 ? [payItem(view, target)] : [];
}

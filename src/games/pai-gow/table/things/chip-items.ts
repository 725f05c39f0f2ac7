import type { MenuItem } from '../../../../felt/table';
import { payItems, type PayTarget } from '../gestures/pay';
import { handOverItems } from '../real-chips/tray';
import type { TableView } from '../view';

/** The menu line that hands the counted chips to a target. There is none until chips are counted out. */
export function chipItems(view: TableView, target: PayTarget): MenuItem[] {
  return (view.state.chips ? handOverItems : payItems)(view, target);
}

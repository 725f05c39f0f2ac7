import type { TableView } from '../view';

/** While chips are being counted out, the cup and the dice make way for the tray. */
export function makeWayForTray(view: TableView): TableView {
  const { layout, draft } = view;
  return draft.chips.length > 0 ? { ...view, layout: { ...layout, ...layout.besideTray } } : view;
}

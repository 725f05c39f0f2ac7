import type { TableDefinition } from '../../../../felt/table-definition';
import type { PaiGowMove } from '../../procedure/phases';
import type { PaiGowState } from '../../procedure/state';
import { isCounting, readDraft, type Draft } from '../draft';
import { layOut } from '../layout/choose-layout';
import { withStand } from '../layout/dealing-furniture';
import type { Layout } from '../layout/layout';
import { PATIENCE } from '../reactions';
import type { TableView } from '../view';
import { compose } from './compose';
import { cue } from './cue';
import { demonstrate } from './demonstrate';
import { preloadArt } from './preload-art';

/** While chips are being counted out, the cup and the dice move aside for the tray. */
function makeWayForTray(view: TableView): TableView {
  const { layout, draft } = view;
  return isCounting(draft) ? { ...view, layout: { ...layout, ...layout.besideTray } } : view;
}

function furnished(view: TableView): TableView {
  return makeWayForTray({ ...view, layout: withStand(view.layout, view.state) });
}

export const paiGowTable: TableDefinition<PaiGowState, PaiGowMove, Layout, Draft> = {
  layOut,
  readDraft,
  compose: (view) => compose(furnished(view)),
  preloadArt,
  patience: PATIENCE,
  cue: (view, before) => cue({ ...view, layout: withStand(view.layout, view.state) }, before),
  demonstrate: (view, layer, move) => demonstrate(furnished(view), layer, move),
  loadShowSlip: async () => (await import('../slips/show-slip')).showSlip,
};

import type { TableDefinition } from '../../../../felt/table-definition';
import type { PaiGowMove } from '../../procedure/moves';
import type { PaiGowState } from '../../procedure/state';
import { compose } from './compose';
import { cue } from './cue';
import { demonstrate } from './demonstrate';
import { readDraft, type Draft } from '../draft';
import { preloadArt } from './preload-art';
import { layOut } from '../layout/choose-layout';
import type { Layout } from '../layout/layout';
import { makeWayForTray } from '../layout/make-way';

export const paiGowTable: TableDefinition<PaiGowState, PaiGowMove, Layout, Draft> = {
  layOut,
  readDraft,
  compose: (view) => compose(makeWayForTray(view)),
  preloadArt: preloadArt,
  cue,
  demonstrate: (view, part, move) => demonstrate(makeWayForTray(view), part, move),
};

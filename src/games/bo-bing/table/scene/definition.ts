import { combine, type Layer } from '../../../../felt/interactive';
import { spotlightThings } from '../../../../felt/layers/spotlight';
import type { TableDefinition } from '../../../../felt/table-definition';
import type { BoBingMove } from '../../procedure/phases';
import type { BoBingState } from '../../procedure/state';
import { readDraft, type Draft } from '../draft';
import { instructionOf } from '../instruction';
import { layOut, type Layout } from '../layout';
import { bowl } from '../things/bowl';
import { clock } from '../things/clock';
import { cloth } from '../things/cloth';
import { gifts } from '../things/gifts';
import { gong } from '../things/gong';
import { players } from '../things/players';
import { prizeTrays } from '../things/prize-trays';
import { scoreSheet } from '../things/score-sheet';
import { zhuangyuan } from '../things/zhuangyuan';
import { board } from '../things/zhuangyuan-board';
import type { TableView } from '../view';
import { cue } from './cue';
import { demonstrate } from './demonstrate';

/** Everything on the table, in the order in which the keyboard reaches it. */
const LAYERS: readonly ((view: TableView) => Layer)[] = [
  bowl,
  gifts,
  players,
  zhuangyuan,
  prizeTrays,
  board,
  clock,
  gong,
  cloth,
];

function compose(view: TableView): Layer {
  const [table, sheet] = [combine(LAYERS.map((layer) => layer(view))), scoreSheet(view)];
  // Nothing can be handled through the open sheet.
  if (view.draft.sheetOpenAt !== null) return combine([{ ...table, things: [] }, sheet]);
  const light = view.options.coached ? spotlightThings(table, instructionOf(view.state).targets) : [];
  return combine([table, sheet, { sprites: light, things: [] }]);
}

export const boBingTable: TableDefinition<BoBingState, BoBingMove, Layout, Draft> = {
  layOut,
  readDraft,
  compose,
  cue,
  demonstrate,
};

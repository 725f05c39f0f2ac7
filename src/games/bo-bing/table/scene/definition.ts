import type { TableDefinition } from '../../../../felt/table-definition';
import { spotlight } from '../../../../felt/layers/spotlight';
import { combine, type Layer } from '../../../../felt/interactive';
import type { BoBingMove } from '../../procedure/moves';
import type { BoBingState } from '../../procedure/state';
import { cue } from './cue';
import { demonstrate } from './demonstrate';
import { readDraft, type Draft } from '../draft';
import { instruct } from '../instruction';
import { layOut, type Layout } from '../layout';
import { board } from '../things/zhuangyuan-board';
import { bowl } from '../things/bowl';
import { clock, gong, cloth } from '../things/clock';
import { gifts } from '../things/gifts';
import { players } from '../things/players';
import { scoreSheet } from '../things/score-sheet';
import { prizeTrays } from '../things/prize-trays';
import { zhuangyuan } from '../things/zhuangyuan';
import type { TableView } from '../view';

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
  const named = view.options.coached ? instruct(view.state).things : [];
  const light = table.things.filter(({ id }) => named.includes(id)).flatMap(({ id, box }) => spotlight(id, box));
  return combine([table, sheet, { sprites: light, things: [] }]);
}

export const design: TableDefinition<BoBingState, BoBingMove, Layout, Draft> = {
  layOut,
  readDraft,
  compose,
  cue,
  demonstrate,
};

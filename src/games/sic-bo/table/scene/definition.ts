import { overlap, type Box } from '../../../../felt/geometry';
import { combine, EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { spotlight, spotlightThings } from '../../../../felt/layers/spotlight';
import type { TableDefinition } from '../../../../felt/table-definition';
import type { SicBoMove } from '../../procedure/phases';
import type { SicBoState } from '../../procedure/state';
import { readDraft, type Draft } from '../draft';
import { benchOf } from '../things/chip-bench';
import { instructionOf } from '../instruction';
import { layOut, type Layout } from '../layout/layout';
import { layPad } from '../layout/pad';
import { bell } from '../things/bell';
import { bets } from '../things/bets';
import { closeUp, dome, domeSprite, lidSprite } from '../things/dome';
import { rack, tray } from '../things/pay-tray';
import { bubbleBox, request } from '../things/player-request';
import { players } from '../things/players';
import { realRack } from '../things/real-rack';
import { resultConsole, togglePad } from '../things/result-console';
import { pointing, spots } from '../things/spots';
import type { TableView } from '../view';
import { word } from '../words';
import { cue } from './cue';
import { demonstrate } from './demonstrate';

/** What lies under a pad or a bubble is still drawn, but cannot be touched. */
function under(cover: Box | null, layer: Layer): Layer {
  return cover ? { ...layer, things: layer.things.filter(({ box }) => overlap(box, cover) <= 0) } : layer;
}

/** Everything on the table, in the order in which the keyboard reaches it. */
function dealing(view: TableView): Layer {
  const { state, layout, draft } = view;
  const pad = draft.pad && layPad(layout, draft.pad.kind).panel;
  const bubble = state.request && bubbleBox(view, state.request);
  return combine([
    dome(view),
    bell(view),
    state.dome.covered ? EMPTY_LAYER : closeUp(layout, state.dome.dice, () => togglePad(view, 'announce')),
    resultConsole(view),
    under(pad, combine([request(view), under(bubble, bets(view))])),
    state.chips ? realRack(view, benchOf(view, state.chips)) : combine([rack(view), tray(view)]),
    under(pad, under(bubble, spots(view))),
    players(view),
  ]);
}

function pointingOut(view: TableView): Layer {
  const { layout, state } = view;
  return combine([
    { sprites: [domeSprite(layout, state.dome.dice), lidSprite(layout, false)], things: [] },
    closeUp(layout, state.dome.dice, () => undefined),
    spots(view),
    pointing(view),
    players(view),
  ]);
}

/** Rings the things that the coach points to. What lies under an open pad is not among the table's things. */
function coachLight({ state, layout, options }: TableView, table: Layer): Layer {
  if (!options.coached) return EMPTY_LAYER;
  const ids = instructionOf(state).targets;
  // Each well of the rack is a thing, but the rack as a whole is not.
  const rackRing = ids.includes('rack') ? spotlight('rack', layout.rack, { name: word('name.rack') }) : [];
  return { sprites: [...spotlightThings(table, ids), ...rackRing], things: [] };
}

function compose(view: TableView): Layer {
  const table = view.state.scenario.extent === 'point' ? pointingOut(view) : dealing(view);
  return combine([table, coachLight(view, table)]);
}

export const sicBoTable: TableDefinition<SicBoState, SicBoMove, Layout, Draft> = {
  layOut,
  readDraft,
  compose,
  cue,
  demonstrate,
};

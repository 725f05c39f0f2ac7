import { EMPTY_LAYER, type Interactive, type Layer } from '../../../../felt/interactive';
import { button } from '../../../../felt/layers/button';
import { betAt } from '../../procedure/state';
import { SPOT_IDS } from '../../rules/spots';
import type { Cell } from '../layout/board';
import { boardOf, moveItem, type TableView } from '../view';
import { describeSpot, word } from '../words';
import { boardSprites, isLit, ring, spotTag } from './board';

export function spotLabel({ state }: TableView, cell: Cell): string {
  const spot = describeSpot(state.house.pays, cell.spot);
  return isLit(cell, state.lit) ? word('thing.lit', { spot }) : spot;
}

function emptySpot(view: TableView, cell: Cell): Interactive {
  const { id } = cell.spot;
  const thing = { id: `spot-${id}`, label: spotLabel(view, cell), box: cell.box };
  if (view.state.scenario.extent !== 'point')
    return { ...thing, tap: () => view.edit((draft) => ({ ...draft, asked: draft.asked === id ? null : id })) };
  const picked = view.draft.picked.includes(id);
  const tap = (): void => {
    view.play('click');
    view.edit((draft) => ({
      ...draft,
      picked: picked ? draft.picked.filter((each) => each !== id) : [...draft.picked, id],
    }));
  };
  return { ...thing, label: picked ? word('thing.picked', { spot: thing.label }) : thing.label, tap };
}

/** The layout, and each spot that holds no bet. */
export function spots(view: TableView): Layer {
  const { state, layout, draft } = view;
  const { cells } = boardOf(view);
  const staked = state.bets.map(({ spot }) => spot);
  return {
    sprites: [
      ...boardSprites(layout, state.house, state.lit, staked),
      ...cells
        .filter(({ spot }) => draft.picked.includes(spot.id))
        .map((cell) => ring(`picked-${cell.spot.id}`, cell, true)),
      ...cells.filter(({ spot }) => spot.id === draft.asked).flatMap((cell) => spotTag(layout, state.house, cell)),
    ],
    things: cells.filter(({ spot }) => !betAt(state, spot.id)).map((cell) => emptySpot(view, cell)),
  };
}

/** Confirms the spots pointed out as winners. It takes the place of the rack. */
export function pointing(view: TableView): Layer {
  if (view.state.complete) return EMPTY_LAYER;
  // The spots are put in a fixed order, because the order of the taps does not matter.
  const picked = SPOT_IDS.filter((spot) => view.draft.picked.includes(spot));
  const label = word('button.point', { count: picked.length });
  return button('point', label, view.layout.rack, 'primary', moveItem(view, { type: 'point', spots: picked }).run);
}

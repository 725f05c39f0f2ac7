import { CHIPS, type Cents } from '../../../../engine/money';
import { chipsArt } from '../../../../felt/art/chip';
import { rackArt } from '../../../../felt/art/rack';
import { tubeRack } from '../../../../felt/chips/tube-rack';
import { boxAt, centre, contains } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { combine, type Layer } from '../../../../felt/interactive';
import { DEPTH } from '../../../../felt/picture';
import { rackChipAt } from '../layout/positions';
import { benchOf } from '../real-chips/bench';
import { word, type TableView } from '../view';

function well(view: TableView, chip: Cents): Layer {
  const { rack: box } = view.layout;
  const id = `chip-${chip}`;
  const at = rackChipAt(view.layout, chip);
  const tap = (): void => {
    view.play('chip');
    view.edit((draft) => ({ ...draft, chips: [...draft.chips, chip] }));
  };
  return {
    sprites: [
      { id, art: chipsArt([chip, chip, chip, chip], 29), depth: DEPTH.chips, ...at },
      { id: `${id}-spare`, group: id, art: chipsArt([chip], 26), depth: DEPTH.chips - 1, ...at },
    ],
    things: [
      {
        id,
        label: word('thing.chip', { chip }),
        box: boxAt(at, box.width / CHIPS.length, box.height),
        repeats: true,
        tap,
        // A chip carried out of the rack is counted out like a tapped one, and is not paid until that is confirmed.
        drag: (from) =>
          carry(id, from, ({ to }) =>
            contains(box, to) ? undefined : { label: word('move.count-out', { chip }), run: tap },
          ),
      },
    ],
  };
}

export function rack(view: TableView): Layer {
  if (view.state.chips) return tubeRack(benchOf(view));
  const { rack: box } = view.layout;
  const art = rackArt(box.width, box.height, CHIPS.length);
  return combine([
    { sprites: [{ id: 'rack', art, depth: DEPTH.light + 1, ...centre(box) }], things: [] },
    ...CHIPS.map((chip) => well(view, chip)),
  ]);
}

import { memoizeByValue } from '../../../../engine/memoize';
import { CHIPS, type Cents } from '../../../../engine/money';
import { chipsArt } from '../../../../felt/art/chip';
import { rackArt } from '../../../../felt/art/rack';
import { tubeRack } from '../../../../felt/chips/tube-rack';
import { boxAt, centre, contains, type Box } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import type { Interactive, Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { rackChipAt } from '../layout/positions';
import { benchOf } from '../real-chips/bench';
import { word, type TableView } from '../view';

const labelRack = memoizeByValue(1, (box: Box): Sprite[] => [
  { id: 'rack', art: rackArt(box.width, box.height, CHIPS.length), depth: DEPTH.light + 1, ...centre(box) },
  ...CHIPS.flatMap((chip) => {
    const [id, at] = [`chip-${chip}`, rackChipAt({ rack: box }, chip)];
    return [
      { id, art: chipsArt([chip, chip, chip, chip], 29), depth: DEPTH.chips, ...at },
      { id: `${id}-spare`, group: id, art: chipsArt([chip], 26), depth: DEPTH.chips - 1, ...at },
    ];
  }),
]);

function well(view: TableView, chip: Cents): Interactive {
  const { rack: box } = view.layout;
  const id = `chip-${chip}`;
  const tap = (): void => {
    view.play('chip');
    view.edit((draft) => ({ ...draft, chips: [...draft.chips, chip] }));
  };
  return {
    id,
    label: word('thing.chip', { chip }),
    box: boxAt(rackChipAt(view.layout, chip), box.width / CHIPS.length, box.height),
    repeats: true,
    tap,
    // A chip carried out of the rack is counted out like a tapped one, and is not paid until that is confirmed.
    drag: (from) =>
      carry(id, from, ({ to }) =>
        contains(box, to) ? undefined : { label: word('move.count-out', { chip }), run: tap },
      ),
  };
}

export function rack(view: TableView): Layer {
  if (view.state.chips) return tubeRack(benchOf(view));
  return { sprites: labelRack(view.layout.rack), things: CHIPS.map((chip) => well(view, chip)) };
}

import { pileArt } from '../../../../felt/art/card';
import { QUARTER_TURN } from '../../../../felt/geometry';
import { lazyMenu, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import { DEALER, SEATS } from '../../procedure/state';
import { holderArt } from '../art/furniture';
import { CARD, holderBox } from '../layout/positions';
import { labelledItem, moveItem, moveItems, word, type TableView } from '../view';

function menu(view: TableView): MenuItem[] {
  const hands = moveItems(view, 'place', [DEALER, ...SEATS], (place) => ({ type: 'collect', place }));
  return [
    labelledItem(view, { type: 'discard' }, word('move.discardDeck')),
    { id: 'collect', label: word('move.collectFrom'), items: hands },
    moveItem(view, { type: 'gather' }),
  ];
}

export function holder(view: TableView): Layer {
  const { state, layout } = view;
  const box = holderBox(layout);
  const sprites: Sprite[] = [
    {
      id: 'holder',
      art: holderArt(box.width, box.height, word('print.holder')),
      depth: DEPTH.light + 1,
      ...layout.holder,
    },
  ];
  if (state.holder > 0) {
    sprites.push({
      id: 'discards',
      art: pileArt(state.holder, CARD.row),
      depth: DEPTH.chips,
      angle: QUARTER_TURN,
      ...layout.holder,
    });
  }
  return { sprites, things: [{ id: 'holder', label: word('thing.holder'), box, tap: lazyMenu(() => menu(view)) }] };
}

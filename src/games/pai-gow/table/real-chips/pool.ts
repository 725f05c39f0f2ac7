import { chipSetOf } from '../../../../engine/chips';
import { plateArt } from '../../../../felt/art/controls';
import { GOLD } from '../../../../felt/art/pen';
import { brokenSprites } from '../../../../felt/chips/break-down';
import { coloursArt } from '../../../../felt/chips/art/stack';
import { centre, shift } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import type { Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { t } from '../../../../i18n';
import type { Bank } from '../../procedure/state';
import { poolArt } from '../art/boards';
import { toBanker } from '../gestures/drop-targets';
import { betAt, poolBox } from '../layout/positions';
import { moveItem, word, type TableView } from '../view';
import { sourceAt } from './sources';
import { described, stackSprite } from './stacks';

const RADIUS = 21;

/** The banker's pool, with a stack of each colour. Only what the banker has put in is written, as no chips show that. */
export function realPool(view: TableView, { place, paidIn, cleared }: Bank): Layer {
  const { state, layout, draft } = view;
  const [box, set] = [poolBox(layout), chipSetOf(state.house)];
  const { left, items, read } = sourceAt(view, place);
  const art = poolArt(box, '', cleared ? word('print.cleared') : '', word('print.paidIn', { sum: paidIn }));
  // The stacks rise over the top of the tray, so its name goes below it.
  const name = { id: 'pool-name', art: plateArt(word('print.pool'), 14, GOLD), depth: DEPTH.chips };
  const foot = shift(centre(box), 0, 14);
  const stacks = stackSprite('pool', coloursArt(left, set, RADIUS, box.width + 40), foot);
  const chips: Sprite[] =
    draft.working.broken === 'pool'
      ? brokenSprites('pool', left, set, foot, layout)
      : [{ ...stacks, group: 'pool', exit: betAt(layout, place) }];
  const label = cleared
    ? word('thing.pool', { case: 'cleared' })
    : t('paiGow.realChips.pool', { chips: described(view, left), paidIn });
  return {
    sprites: [
      { id: 'pool-tray', art, depth: DEPTH.light + 1, ...centre(box) },
      { ...name, ...shift(centre(box), 0, box.height / 2 + 6) },
      ...(left.length > 0 ? chips : []),
    ],
    things: [
      {
        id: 'pool',
        label,
        title: word('print.pool'),
        box,
        tap: [...items, moveItem(view, { type: 'clear-pool' })],
        drag: (from) =>
          carry('pool', from, (stroke) => read(stroke) ?? toBanker(view, stroke.to, { type: 'clear-pool' })),
      },
    ],
  };
}

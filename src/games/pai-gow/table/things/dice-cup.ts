import { boxAt, pointInFrame, shift, type Point } from '../../../../felt/geometry';
import { EMPTY_LAYER, lazyMenu, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { usesDice } from '../../procedure/method';
import { bankerOf, placeDoing } from '../../procedure/state';
import { cupArt, lidArt, MOUTH, saucerArt, strayDieArt } from '../art/cup';
import { cupGesture, lidGesture } from '../gestures/shake-cup';
import { SEAT, seatOf } from '../layout/positions';
import { seatedPlaces } from '../selectors';
import { moveItem, moveItems, word, type TableView } from '../view';

export function cupAt({ state, layout }: TableView): Point {
  const holder = state.cup.at === 'banker' ? bankerOf(state) : placeDoing(state, 'reaches-for-lid');
  if (holder) return shift(pointInFrame(seatOf(layout, holder), 0, SEAT.hands), 0, 24);
  if (state.cup.at === 'home') return shift(layout.saucer, 0, -18);
  return shift(layout.cup, 0, state.cup.at === 'hand' ? -16 : 0);
}

export function lidAt(view: TableView): Point {
  return view.state.cup.covered ? shift(cupAt(view), 0, -MOUTH - 11) : view.layout.lid;
}

export function cup(view: TableView): Layer {
  const { state, layout } = view;
  if (!usesDice(state)) return EMPTY_LAYER;
  const { at, covered, dice, stray } = state.cup;
  const [body, lid] = [cupAt(view), lidAt(view)];
  const sprites: Sprite[] = [
    ...(stray
      ? [{ id: 'stray', art: strayDieArt(dice.faces[0] ?? 1), depth: DEPTH.props + 3, from: body, ...layout.stray }]
      : []),
    { id: 'saucer', art: saucerArt(word('print.cup')), depth: DEPTH.print, ...layout.saucer },
    { id: 'cup', group: 'cup', art: cupArt(covered ? null : dice, Number(stray)), depth: DEPTH.props, ...body },
    { id: 'lid', group: 'lid', art: lidArt, depth: DEPTH.props + 1, angle: covered ? 0 : 0.14, ...lid },
  ];
  // The cup is out of reach while the banker shakes it.
  if (at === 'banker') return { sprites, things: [] };

  const tap = lazyMenu(() => [
    { ...moveItem(view, { type: 'shake' }), stay: true },
    ...(['set-down', 'lift-lid', 'cover', 'put-away'] as const).map((type) => moveItem(view, { type })),
    ...(state.bank
      ? [
          {
            id: 'hand-cup',
            label: word('move.handCupTo'),
            items: moveItems(view, 'place', seatedPlaces(state), (place) => ({ type: 'hand-cup', place })),
          },
        ]
      : []),
  ]);
  const things: Interactive[] = [
    {
      id: 'cup',
      label: word('thing.cup', { case: at }),
      box: covered ? boxAt(shift(body, 0, 28), 100, 60) : boxAt(body, 96, 96),
      tap,
      drag: (from) => cupGesture(view, from),
    },
    {
      id: 'lid',
      label: word('thing.lid', { case: covered ? 'on' : 'off' }),
      box: boxAt(shift(lid, 0, -2), 96, 64),
      tap,
      drag: (from) => lidGesture(view, from, body),
    },
  ];
  if (at !== 'home')
    things.push({ id: 'saucer', label: word('thing.saucer'), box: boxAt(layout.saucer, 104, 66), tap });
  if (stray)
    things.push({ id: 'stray', label: word('thing.stray'), box: boxAt(layout.stray, 44), tap: () => undefined });
  return { sprites, things };
}

import { boxAt, shift, type Point } from '../../../../felt/geometry';
import { combine, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { inStock } from '../../procedure/state';
import { PRIZES, type Prize } from '../../rules/throws';
import { cakeArt, DISH, trayArt } from '../art/cakes';
import { handToPlayer } from '../gestures/hand-to-player';
import { TRAY, trayAt, type Layout } from '../layout';
import { nameOf, word, type TableView } from '../view';

const MOST_IN_A_PILE = 3;

function trayOf(layout: Layout, prize: Prize): Point {
  return trayAt(layout, PRIZES.indexOf(prize) + 1);
}

export function prizeAt(layout: Layout, prize: Prize): Point {
  return shift(trayOf(layout, prize), DISH.x, DISH.y);
}

function tray(view: TableView, prize: Prize): Layer {
  const { layout, state } = view;
  const [id, name, left] = [`prize-${prize}`, nameOf(prize), inStock(state, prize)];
  const pile = Math.min(left, MOST_IN_A_PILE);
  const cakes = Array.from({ length: pile }, (_, i): Sprite => ({
    id: `cake-${prize}-${left - pile + i}`,
    art: cakeArt(prize),
    depth: DEPTH.props + i,
    instant: true,
    ...(i === pile - 1 && { group: id }),
    ...shift(prizeAt(layout, prize), 0, (pile - 1) * 2 - i * 4),
  }));
  const box = boxAt(trayOf(layout, prize), TRAY.width, TRAY.height);
  const label = word('thing.tray', { name, number: left });
  const handling =
    left > 0
      ? handToPlayer(view, id, box, (player) => ({ type: 'award', prize, player }))
      : { box, tap: () => undefined };
  return {
    sprites: [{ id, art: trayArt(name, String(left)), depth: DEPTH.print, ...trayOf(layout, prize) }, ...cakes],
    things: [{ id, label, ...handling }],
  };
}

export function prizeTrays(view: TableView): Layer {
  return combine(PRIZES.map((prize) => tray(view, prize)));
}

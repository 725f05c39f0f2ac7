import { boxAt, shift } from '../../../../felt/geometry';
import type { Interactive, Layer } from '../../../../felt/interactive';
import { DEPTH } from '../../../../felt/picture';
import { DISH, trayArt, ZHUANGYUAN_RADIUS, zhuangyuanArt } from '../art/cakes';
import { handToPlayer } from '../gestures/hand-to-player';
import { besideCard, TRAY, trayAt } from '../layout';
import { nameOf, word, type TableView } from '../view';

/** The zhuangyuan, on its tray or in front of its holder. A tap on the empty tray offers the same moves as one on it. */
export function zhuangyuan(view: TableView): Layer {
  const { layout, state } = view;
  const { holder } = state;
  const tray = trayAt(layout, 0);
  const trayBox = boxAt(tray, TRAY.width, TRAY.height);
  const held = holder !== null;
  const at = held ? besideCard(layout, holder, state.players.length, -1, 35) : shift(tray, DISH.x, DISH.y);
  const box = held ? boxAt(at, ZHUANGYUAN_RADIUS * 2 - 8) : trayBox;
  const { tap, drag } = handToPlayer(view, 'zhuangyuan', box, (player) => ({ type: 'crown', player }));
  const menu = [...tap.filter((_, player) => player === holder), ...tap.filter((_, player) => player !== holder)];
  const label = held ? word('thing.held', { player: holder + 1 }) : word('thing.open');
  const things: Interactive[] = [{ id: 'zhuangyuan', label, box, tap: menu, drag }];
  if (held)
    things.push({
      id: 'zhuangyuan-tray',
      label: word('thing.emptyTray', { player: holder + 1 }),
      box: trayBox,
      tap: menu,
    });
  const name = nameOf('zhuangyuan');
  const art = held ? trayArt(name, String(holder + 1), word('print.heldBy')) : trayArt(name, '1');
  return {
    sprites: [
      { id: 'zhuangyuan-tray', art, depth: DEPTH.print, ...tray },
      { id: 'zhuangyuan', art: zhuangyuanArt, depth: DEPTH.props + 4, group: 'zhuangyuan', ...at },
    ],
    things,
  };
}

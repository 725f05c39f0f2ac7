import { lightArt } from '../../../../felt/art/controls';
import { contains, nearest, type Box, type Point } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import type { Interactive } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { MenuItem } from '../../../../felt/table';
import type { MoveOf } from '../../procedure/phases';
import { CARD, cardBox, seatAt } from '../layout';
import { nameOf, word, type TableView } from '../view';

/** The moves in which something is handed to a player. */
type HandOver = MoveOf<'pass' | 'award' | 'crown' | 'gift'>;

/** How far outside a player's card a drop still counts. */
const REACH = 36;

function lightOn({ layout, state }: TableView, player: number): Sprite {
  const art = lightArt(CARD.width + 6, CARD.height + 6);
  return { id: 'light', art, depth: DEPTH.controls, instant: true, ...seatAt(layout, player, state.players.length) };
}

function playerUnder({ layout, state }: TableView, point: Point): number | undefined {
  const seats = state.players.length;
  const near = [...state.players.keys()].filter((player) => contains(cardBox(layout, player, seats), point, REACH));
  return nearest(near, point, (player) => seatAt(layout, player, seats));
}

function intentLabel({ state }: TableView, move: HandOver): string {
  const key = move.type === 'crown' && move.player === state.holder ? 'stays' : move.type;
  return word(`intent.${key}`, { player: move.player + 1, name: move.type === 'award' ? nameOf(move.prize) : '' });
}

/** Something that is handed to a player: by dragging its `group` of sprites to them, or from a menu of them all. */
export function handToPlayer(
  view: TableView,
  group: string,
  box: Box,
  move: (player: number) => HandOver,
): Pick<Interactive, 'box' | 'drag'> & { tap: MenuItem[] } {
  const itemFor = (player: number): MenuItem & Intent => ({
    id: `player-${player}`,
    label: intentLabel(view, move(player)),
    run: () => view.send(move(player)),
  });
  return {
    box,
    tap: [...view.state.players.keys()].map(itemFor),
    drag: (from) =>
      carry(group, from, ({ to }) => {
        // Putting a thing back where it was makes no move, even if a player is close by.
        const player = contains(box, to) ? undefined : playerUnder(view, to);
        return player === undefined ? undefined : { ...itemFor(player), light: lightOn(view, player) };
      }),
  };
}

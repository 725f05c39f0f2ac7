import { centre } from '../../../../felt/geometry';
import type { Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { BoBingState } from '../../procedure/state';
import { BOARD_HEAD, boardArt, ENTRY, entryArt } from '../art/sheets';
import { recordedZhuangyuans, type RecordedThrow } from '../selectors';
import { sentences, word, type TableView } from '../view';
import { openSheet } from './score-sheet';

/** When they do not all fit, the holder's and the thrower's come first, then each other player's latest. */
function throwsThatFit(state: BoBingState, all: readonly RecordedThrow[], room: number): RecordedThrow[] {
  const need = (entry: RecordedThrow): number =>
    2 * Number(entry.player === state.holder || entry.player === state.bowl?.player) +
    Number(entry === all.findLast(({ player }) => player === entry.player));
  const kept = all.toSorted((a, b) => need(b) - need(a) || b.turn - a.turn).slice(0, room);
  return all.filter((entry) => kept.includes(entry));
}

function caption(state: BoBingState, { player, turn }: RecordedThrow): string {
  const out = state.players[player]?.forfeited;
  const note = out ? 'forfeited' : turn === state.heldBy ? 'holder' : turn === state.turn ? 'fresh' : 'plain';
  return word(`entry.${note}`, { player: player + 1 });
}

/** The zhuangyuans thrown so far, in order, and large enough to compare. */
export function board(view: TableView): Layer {
  const { state, layout } = view;
  const box = layout.board;
  const columns = Math.floor(box.width / ENTRY.width);
  const all = recordedZhuangyuans(state);
  const shown = throwsThatFit(state, all, columns * Math.floor((box.height - BOARD_HEAD) / ENTRY.height));
  const title =
    shown.length < all.length ? word('print.boardPart', { shown: shown.length, all: all.length }) : word('print.board');
  const note = all.length === 0 ? word('print.noneYet') : '';
  const entries = shown.map((entry, i): Sprite => ({
    id: `entry-${i}`,
    art: entryArt(caption(state, entry), entry.faces, entry.turn === state.heldBy),
    depth: DEPTH.print + 1,
    alpha: state.players[entry.player]?.forfeited ? 0.5 : 1,
    x: box.x + ((i % columns) + 0.5) * (box.width / columns),
    y: box.y + BOARD_HEAD + (Math.floor(i / columns) + 0.5) * ENTRY.height,
  }));
  const lines = shown.map((entry) => word('thing.line', { name: caption(state, entry), list: entry.faces }));
  const art = boardArt(box.width, box.height, title, note);
  return {
    sprites: [{ id: 'board', art, depth: DEPTH.print, ...centre(box) }, ...entries],
    things: [
      {
        id: 'board',
        label: sentences(word('thing.board', { title }), note, ...lines),
        box,
        tap: () => openSheet(view),
      },
    ],
  };
}

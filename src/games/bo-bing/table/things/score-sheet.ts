import { boxAt } from '../../../../felt/geometry';
import type { Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { BoBingState } from '../../procedure/state';
import { PRIZES } from '../../rules/throws';
import { notepadArt } from '../art/furniture';
import { SHEET, sheetArt, type ScoreSheet } from '../art/sheets';
import { momentOf } from '../draft';
import { cornerAt } from '../layout';
import { recordedZhuangyuans } from '../selectors';
import { nameOf, sentences, word, type TableView } from '../view';

export function openSheet(view: TableView): void {
  view.play('flip');
  view.edit(() => ({ sheetOpenAt: momentOf(view.state) }));
}

function sheetOf(state: BoBingState): ScoreSheet {
  return {
    title: word('sheet.title'),
    heading: word('sheet.zhuangyuans'),
    footer: word('sheet.close'),
    prizes: PRIZES.map((prize) => ({
      prize,
      name: nameOf(prize),
      winners: state.wins.flatMap((win) => (win.prize === prize ? [win.player + 1] : [])),
    })),
    zhuangyuans: recordedZhuangyuans(state).map(({ player, faces }) => ({ number: player + 1, faces })),
  };
}

function describe({ title, heading, prizes, zhuangyuans }: ScoreSheet): string {
  return sentences(
    word('thing.board', { title }),
    ...prizes.map(({ name, winners }) => winners.length > 0 && word('thing.line', { name, list: winners })),
    zhuangyuans.length > 0 && word('thing.board', { title: heading }),
    ...zhuangyuans.map(({ number, faces }) =>
      word('thing.line', { name: word('entry.plain', { player: number }), list: faces }),
    ),
  );
}

/** The record of who won what, in order. Open, it lies over the table. */
export function scoreSheet(view: TableView): Layer {
  const { layout, state, draft } = view;
  const label = word('print.sheet');
  const pad: Sprite = { id: 'notepad', art: notepadArt(label), depth: DEPTH.print, ...cornerAt(layout, -1, 1) };
  if (draft.sheetOpenAt === null) {
    const box = boxAt(pad, pad.art.width, pad.art.height);
    return { sprites: [pad], things: [{ id: 'sheet', label, box, tap: () => openSheet(view) }] };
  }
  const sheet = sheetOf(state);
  const close = (): void => view.edit(() => ({ sheetOpenAt: null }));
  return {
    sprites: [pad, { id: 'sheet', art: sheetArt(sheet), depth: DEPTH.controls, ...layout.bowl }],
    things: [{ id: 'sheet', label: describe(sheet), box: boxAt(layout.bowl, SHEET.width, SHEET.height), tap: close }],
  };
}

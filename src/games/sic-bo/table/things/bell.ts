import { centre } from '../../../../felt/geometry';
import type { Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { bellArt, signArt } from '../art/furniture';
import type { Layout } from '../layout/layout';
import { moveItem, type TableView } from '../view';
import { word } from '../words';

export function bellSprite({ bell: box }: Layout): Sprite {
  return { id: 'bell', art: bellArt, depth: DEPTH.props, ...centre(box) };
}

/** The bell that stops the betting, under the sign that shows it open. */
export function bell(view: TableView): Layer {
  const { layout, state } = view;
  const open = state.betting === 'open';
  const ringing = moveItem(view, { type: 'bell' });
  const art = signArt(word('print.signUpper'), word('print.signLower'), layout.sign, open);
  const betting = state.stillBetting.length > 0;
  const label = word('thing.sign', { case: open ? (betting ? 'betting' : 'lit') : 'dark' });
  return {
    sprites: [bellSprite(layout), { id: 'sign', art, depth: DEPTH.props, ...centre(layout.sign) }],
    things: [
      // The sign has no moves. It is a thing so that a screen reader can read it.
      { id: 'sign', label, box: layout.sign, tap: () => undefined },
      { id: 'bell', label: ringing.label, box: layout.bell, tap: ringing.run },
    ],
  };
}

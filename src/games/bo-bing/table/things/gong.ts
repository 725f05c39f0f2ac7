import type { Layer } from '../../../../felt/interactive';
import { tappable } from '../../../../felt/layers/button';
import { DEPTH } from '../../../../felt/picture';
import { gongArt } from '../art/furniture';
import { cornerAt } from '../layout';
import { word, type TableView } from '../view';

export function gong({ layout, send }: TableView): Layer {
  const sprite = { id: 'gong', art: gongArt(word('print.gong')), depth: DEPTH.print, ...cornerAt(layout, 1, 1) };
  return tappable(sprite, word('thing.gong'), () => send({ type: 'end' }));
}

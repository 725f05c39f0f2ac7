import type { Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { tableArt, titleArt } from '../art/furniture';
import { word, type TableView } from '../view';

export function cloth({ layout }: TableView): Layer {
  const sprites: Sprite[] = [{ id: 'table', art: tableArt, depth: DEPTH.cloth, ...layout.bowl }];
  if (layout.title)
    sprites.push({ id: 'title', art: titleArt(word('print.game')), depth: DEPTH.cloth, ...layout.title });
  return { sprites, things: [] };
}

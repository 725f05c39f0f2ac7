import { boxAt } from '../../../../felt/geometry';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { EMPTY_LAYER, type Layer, type Interactive } from '../../../../felt/interactive';
import { secondsAllowed } from '../../procedure/house';
import { clockArt, gongArt, tableArt, titleArt } from '../art/furniture';
import { cornerAt } from '../layout';
import { word, type TableView } from '../view';

function tappable(sprite: Sprite, label: string, tap: Interactive['tap']): Layer {
  const box = boxAt(sprite, sprite.art.width, sprite.art.height);
  return { sprites: [sprite], things: [{ id: sprite.id, label, box, tap }] };
}

function minutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The game's own clock. It has no moves, and is a thing so that a screen reader can read it. */
export function clock({ layout, state }: TableView): Layer {
  const allowed = secondsAllowed(state.house);
  if (allowed === null) return EMPTY_LAYER;
  const facts = { time: minutes(state.seconds), limit: minutes(allowed) };
  const art = clockArt(facts.time, word('print.limit', facts));
  const sprite = { id: 'clock', art, depth: DEPTH.print, ...cornerAt(layout, 1, -1) };
  return tappable(sprite, word('thing.clock', facts), () => undefined);
}

export function gong({ layout, send }: TableView): Layer {
  const sprite = { id: 'gong', art: gongArt(word('print.gong')), depth: DEPTH.print, ...cornerAt(layout, 1, 1) };
  return tappable(sprite, word('thing.gong'), () => send({ type: 'end' }));
}

export function cloth({ layout }: TableView): Layer {
  const sprites: Sprite[] = [{ id: 'table', art: tableArt, depth: DEPTH.cloth, ...layout.bowl }];
  if (layout.title)
    sprites.push({ id: 'title', art: titleArt(word('print.game')), depth: DEPTH.cloth, ...layout.title });
  return { sprites, things: [] };
}

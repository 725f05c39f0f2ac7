import { EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { tappable } from '../../../../felt/layers/button';
import { DEPTH } from '../../../../felt/picture';
import { secondsAllowed } from '../../procedure/house';
import { clockArt } from '../art/furniture';
import { cornerAt } from '../layout';
import { word, type TableView } from '../view';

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

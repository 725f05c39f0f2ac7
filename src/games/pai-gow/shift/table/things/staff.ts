import { plateArt } from '../../../../../felt/art/controls';
import { GOLD } from '../../../../../felt/art/pen';
import { boxAt, centre, shift, type Point } from '../../../../../felt/geometry';
import { combine, EMPTY_LAYER, type Layer } from '../../../../../felt/interactive';
import { standingSprites } from '../../../../../felt/people/figure';
import { STAFF } from '../../../../../felt/people/looks';
import { DEPTH, type Sprite } from '../../../../../felt/picture';
import { movable } from '../movable';
import { spotsOf, staffBox } from '../spots';
import { choice, word, type ShiftView } from '../view';

function nameplate(id: 'floor' | 'guard' | 'relief', at: Point): Sprite {
  return { id: `plate-${id}`, art: plateArt(word(`name.${id}`), 16, GOLD), depth: DEPTH.props, ...at };
}

function visitor(view: ShiftView, id: 'floor' | 'guard'): Layer {
  const at = spotsOf(view.layout)[id];
  const callFloor = choice(view, 'call-floor', { type: 'call', call: 'floor' });
  return {
    sprites: [...standingSprites({ id, look: STAFF[id], mood: 'calm', at, scale: 1 }), nameplate(id, shift(at, 0, 52))],
    things: [
      {
        id,
        label: word(`thing.${id}`),
        box: staffBox(view.layout, at),
        tap: id === 'floor' ? [callFloor] : () => undefined,
      },
    ],
  };
}

/** The other dealer stands beside the table. Where it leaves no floor to stand on, they are drawn in front of it. */
function otherDealer({ layout }: ShiftView): Sprite[] {
  const { wayOut } = spotsOf(layout);
  const edge = layout.edge[0]?.x ?? 0;
  const hasRoom = edge > wayOut.width / 2;
  const at = { x: Math.max(32, edge - 32), y: centre(wayOut).y - 34 };
  const person = { id: 'relief', look: STAFF.dealer, mood: 'calm', at, scale: hasRoom ? 1 : 0.78 } as const;
  const figure = standingSprites(person, hasRoom ? undefined : DEPTH.people);
  return [...figure.map((sprite) => ({ ...sprite, group: 'relief' })), nameplate('relief', shift(at, 8, 80))];
}

/** The relief waits at the dealer's left shoulder. Pulling them in to the table hands it over. */
function relief(view: ShiftView): Layer {
  const { wayOut, desk } = spotsOf(view.layout);
  const { relief: doing, inRound } = view.state.shift;
  if (doing === null) return EMPTY_LAYER;
  const thing = { id: 'relief', label: word('thing.relief', { case: doing }), box: wayOut };
  if (doing === 'dealing') {
    const later = { id: 'break', art: plateArt(word('print.afterBreak'), 28), depth: DEPTH.props, ...centre(desk) };
    const tap = (): void => void view.send({ type: 'tap-shoulder' });
    return { sprites: [...otherDealer(view), later], things: [{ ...thing, tap }] };
  }
  const leave = choice(view, 'leave', { type: 'leave' });
  const items = [choice(view, 'introduce', { type: 'announce', call: 'introduce' }), leave];
  const drops = [{ box: boxAt(centre(desk), desk.width / 2, desk.height), choice: leave }];
  const art = plateArt(word('print.reliefWaits'), 15);
  const note = { id: 'relief-note', art, depth: DEPTH.props, ...shift(wayOut, art.width / 2, wayOut.height + 16) };
  return {
    sprites: [...otherDealer(view), ...(view.options.coached && inRound ? [note] : [])],
    things: [movable({ ...thing, drops, items })],
  };
}

/** Whoever stands at the table: the floor, a guard, and the other dealer. */
export function staff(view: ShiftView): Layer {
  const { job } = view.state.shift;
  return combine([
    job?.floor ? visitor(view, 'floor') : EMPTY_LAYER,
    job?.security ? visitor(view, 'guard') : EMPTY_LAYER,
    relief(view),
  ]);
}

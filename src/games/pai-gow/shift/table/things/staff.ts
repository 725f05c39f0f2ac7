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

function otherDealer(at: Point, scale: number, depth?: number): Sprite[] {
  const figure = standingSprites({ id: 'relief', look: STAFF.dealer, mood: 'calm', at, scale }, depth);
  return figure.map((sprite) => ({ ...sprite, group: 'relief' }));
}

/** The relief waits at the dealer's left shoulder. Pulling them in to the table hands it over. */
function relief(view: ShiftView): Layer {
  const { wayOut, desk } = spotsOf(view.layout);
  const { relief: doing, inRound } = view.state.shift;
  if (doing === null) return EMPTY_LAYER;
  const label = word('thing.relief', { case: doing });
  if (doing === 'dealing') {
    // They stand in the dealer's place, at the foot of the screen.
    const neck = { x: view.layout.width / 2, y: view.layout.height - 90 };
    const box = boxAt(neck, 140, 176);
    const tap = (): void => void view.send({ type: 'tap-shoulder' });
    return { sprites: otherDealer(neck, 1.35, DEPTH.people), things: [{ id: 'relief', label, box, tap }] };
  }
  const leave = choice(view, 'leave', { type: 'leave' });
  const items = [choice(view, 'introduce', { type: 'announce', call: 'introduce' }), leave];
  const drops = [{ box: boxAt(centre(desk), desk.width / 2, desk.height), choice: leave }];
  // Where the table leaves no floor to stand on, they are drawn in front of it.
  const hasRoom = (view.layout.edge[0]?.x ?? 0) > wayOut.width / 2;
  const neck = shift(centre(wayOut), hasRoom ? -8 : 0, -34);
  const note = plateArt(word('print.reliefWaits'), 15);
  const noteAt = { x: wayOut.x + note.width / 2, y: wayOut.y - note.height };
  const sprites = [
    ...(hasRoom ? otherDealer(neck, 1) : otherDealer(neck, 0.78, DEPTH.people)),
    nameplate('relief', shift(centre(wayOut), 0, 62)),
    ...(view.options.coached && inRound ? [{ id: 'relief-note', art: note, depth: DEPTH.props, ...noteAt }] : []),
  ];
  return { sprites, things: [movable({ id: 'relief', label, box: wayOut, drops, items })] };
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

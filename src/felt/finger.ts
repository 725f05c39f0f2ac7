import { DOUBLE_TAP_MS, TAP_SLOP } from './contact';
import { distance, shift, type Point } from './geometry';
import type { Drag } from './idle-drag';
import { interactiveAt, TARGET, type Feedback, type Gesture, type Interactive, type Layer } from './interactive';
import { DEPTH, type Sprite } from './picture';

export interface Surface {
  layer(): Layer;
  /** CSS pixels to one table unit. */
  unit(): number;
  activate(id: string): void;
  dragged(drag: Drag): void;
}

interface Touch {
  readonly pointer: number;
  readonly from: Point;
  readonly thing: Interactive | undefined;
  readonly gesture: Gesture | undefined;
  /** Where its sprites lay when it was picked up. A move made in mid-drag may lay them elsewhere. */
  readonly picture: readonly Sprite[];
  dragging: boolean;
  longPressed?: true;
}

/** Routes one finger to the thing under it, as a tap or a drag. Points are in table units. */
export class Finger {
  private touch: Touch | undefined;
  /** The last touch that came down on bare felt. */
  private bareTouch: Pick<Touch, 'pointer' | 'from'> | undefined;
  private lastTap: { point: Point; at: number } | undefined;

  constructor(private readonly surface: Surface) {}

  get dragging(): boolean {
    return this.touch?.dragging ?? false;
  }

  thingAt(point: Point): Interactive | undefined {
    return interactiveAt(this.surface.layer().things, point, TARGET / this.surface.unit());
  }

  down(pointer: number, from: Point): void {
    // With two fingers down there is no telling which one is meant, unless the first is only resting.
    const resting = this.touch?.longPressed && !this.touch.dragging;
    if (this.touch && this.touch.pointer !== pointer && !resting) return this.cancel();
    const thing = this.thingAt(from);
    const claimed = thing?.unclaimed ? undefined : this.surface.layer().claim?.(from);
    const gesture = claimed ?? thing?.drag?.(from);
    // A palm resting on bare felt is not followed, so it cannot block the finger that comes after it.
    this.touch =
      (thing ?? gesture)
        ? { pointer, from, thing, gesture, picture: this.surface.layer().sprites, dragging: false }
        : undefined;
    this.bareTouch = this.touch ? undefined : { pointer, from };
  }

  move(pointer: number, to: Point): void {
    const { touch } = this;
    if (touch?.pointer !== pointer) return;
    touch.dragging ||= distance(touch.from, to) * this.surface.unit() > TAP_SLOP;
    if (!touch.dragging || !touch.gesture) return;
    this.lastTap = undefined;
    touch.gesture.move(to);
  }

  up(pointer: number, point: Point, at: number): void {
    this.move(pointer, point);
    const { touch, bareTouch } = this;
    if (bareTouch?.pointer === pointer && distance(bareTouch.from, point) * this.surface.unit() > TARGET)
      this.surface.dragged({ thing: undefined, handled: false });
    if (touch?.pointer !== pointer) return;
    this.touch = undefined;
    const { thing, gesture, dragging } = touch;
    // A thing that cannot be dragged is a button, and a press that slides but stays on it still counts.
    if (thing && (!dragging || (!gesture && this.thingAt(point)?.id === thing.id))) return this.tap(thing, point, at);
    if (!dragging) return;
    gesture?.release();
    this.surface.dragged({ thing: thing?.id, handled: gesture !== undefined });
  }

  /** A finger has rested long enough for a long press. Where a thing takes one, lifting the finger is then no tap. */
  longPress(pointer: number): void {
    const { touch } = this;
    if (touch?.pointer !== pointer || touch.dragging) return;
    touch.longPressed = true;
    if (!touch.thing?.longPress) return;
    this.touch = undefined;
    touch.thing.longPress();
  }

  /** Drops the drag of one pointer, or of any, without a move. */
  cancel(pointer?: number): void {
    if (pointer === undefined || pointer === this.touch?.pointer) this.touch = undefined;
    this.bareTouch = undefined;
  }

  isCarrying({ group }: Sprite): boolean {
    return group !== undefined && (this.feedback().carried?.groups.includes(group) ?? false);
  }

  /** The picture with whatever is being dragged lifted out of it. */
  applyDrag(picture: readonly Sprite[]): readonly Sprite[] {
    const { carried, sprites = [] } = this.feedback();
    const lift = (sprite: Sprite): Sprite => {
      if (sprite.group === undefined || !carried?.groups.includes(sprite.group)) return sprite;
      const origin = this.touch?.picture.find(({ id }) => id === sprite.id) ?? sprite;
      const pose = { ...shift(origin, carried.by.x, carried.by.y), angle: carried.angle ?? sprite.angle };
      return { ...sprite, ...pose, depth: sprite.depth + DEPTH.carried, instant: true };
    };
    return [...picture.map(lift), ...sprites];
  }

  private feedback(): Feedback {
    return (this.touch?.dragging ? this.touch.gesture?.feedback() : undefined) ?? {};
  }

  private tap(thing: Interactive, point: Point, at: number): void {
    const last = this.lastTap;
    this.lastTap = { point, at };
    const double =
      last && at - last.at < DOUBLE_TAP_MS && distance(last.point, point) * this.surface.unit() < TARGET / 2;
    if (!double || thing.repeats) this.surface.activate(thing.id);
  }
}

import { distance, shift, type Point } from './geometry';
import type { Drag } from './idle-drag';
import {
  interactiveAt,
  MIN_TARGET_SIZE,
  type Feedback,
  type Gesture,
  type Interactive,
  type Layer,
} from './interactive';
import { DEPTH, type Sprite } from './picture';
import { DOUBLE_TAP_MS, TAP_SLOP } from './touch-limits';

interface Surface {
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
  /** The sprites when the touch began. A move made during the drag can change their positions. */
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
    return interactiveAt(this.surface.layer().things, point, MIN_TARGET_SIZE / this.surface.unit());
  }

  down(pointer: number, from: Point): void {
    // We cannot know which of two fingers is meant, so both are ignored, unless the first is only resting.
    const resting = this.touch?.longPressed && !this.touch.dragging;
    if (this.touch && this.touch.pointer !== pointer && !resting) return this.cancel();
    const thing = this.thingAt(from);
    const claimed = thing?.unclaimed ? undefined : this.surface.layer().claim?.(from);
    const gesture = claimed ?? thing?.drag?.(from);
    // A touch on bare felt is not tracked, so that a resting palm cannot block the next finger.
    this.touch =
      (thing ?? gesture)
        ? { pointer, from, thing, gesture, picture: this.surface.layer().sprites, dragging: false }
        : undefined;
    this.bareTouch = this.touch ? undefined : { pointer, from };
  }

  move(pointer: number, to: Point, at?: number): void {
    const { touch } = this;
    if (touch?.pointer !== pointer) return;
    touch.dragging ||= distance(touch.from, to) * this.surface.unit() > TAP_SLOP;
    if (!touch.dragging || !touch.gesture) return;
    this.lastTap = undefined;
    touch.gesture.move(to, at);
  }

  up(pointer: number, point: Point, at: number): void {
    this.move(pointer, point, at);
    const { touch, bareTouch } = this;
    if (bareTouch?.pointer === pointer && distance(bareTouch.from, point) * this.surface.unit() > MIN_TARGET_SIZE)
      this.surface.dragged({ thing: undefined, handled: false });
    if (touch?.pointer !== pointer) return;
    this.touch = undefined;
    const { thing, gesture, dragging } = touch;
    // A thing that cannot be dragged is a button, and a press that slides but stays on it still counts.
    if (thing && (!dragging || (!gesture && this.thingAt(point)?.id === thing.id))) return this.tap(thing, point, at);
    if (!dragging) return;
    gesture?.release();
    this.surface.dragged({ thing: thing?.id, handled: gesture !== undefined, note: thing?.missed?.() });
  }

  /** Called when a finger has been still for long enough. If the thing handles a long press, no tap follows. */
  longPress(pointer: number): void {
    const { touch } = this;
    if (touch?.pointer !== pointer || touch.dragging) return;
    touch.longPressed = true;
    if (!touch.thing?.longPress) return;
    this.touch = undefined;
    touch.thing.longPress();
  }

  /** Cancels the touch of one pointer, or of any pointer, without making a move. */
  cancel(pointer?: number): void {
    if (pointer === undefined || pointer === this.touch?.pointer) this.touch = undefined;
    this.bareTouch = undefined;
  }

  isCarrying({ group }: Sprite): boolean {
    return group !== undefined && (this.feedback().carried?.groups.includes(group) ?? false);
  }

  /** Returns the picture with the dragged sprites moved to the finger, and the gesture's own sprites added. */
  applyDrag(picture: readonly Sprite[]): readonly Sprite[] {
    const { carried, sprites = [] } = this.feedback();
    if (!carried && sprites.length === 0) return picture;
    const lift = (sprite: Sprite): Sprite => {
      if (sprite.group === undefined || !carried?.groups.includes(sprite.group)) return sprite;
      const origin = this.touch?.picture.find(({ id }) => id === sprite.id) ?? sprite;
      const pose = { ...shift(origin, carried.by.x, carried.by.y), angle: carried.angle ?? sprite.angle };
      return { ...sprite, ...pose, depth: sprite.depth + DEPTH.carried, instant: true };
    };
    return (carried ? picture.map(lift) : picture).concat(sprites);
  }

  private feedback(): Feedback {
    return (this.touch?.dragging ? this.touch.gesture?.feedback() : undefined) ?? {};
  }

  private tap(thing: Interactive, point: Point, at: number): void {
    const last = this.lastTap;
    this.lastTap = { point, at };
    const double =
      last && at - last.at < DOUBLE_TAP_MS && distance(last.point, point) * this.surface.unit() < MIN_TARGET_SIZE / 2;
    if (!double || thing.repeats) this.surface.activate(thing.id);
  }
}

import { tagArt } from '../art/controls';
import { shift, type Point } from '../geometry';
import type { Gesture } from '../interactive';
import { DEPTH, type Sprite } from '../picture';
import { beginStroke, extend, type Stroke } from './stroke';

/** What letting go now would do. It is shown before the finger lifts, right or wrong. */
export interface Intent {
  readonly label: string;
  readonly run: () => void;
  /** Lights the target. */
  readonly light?: Sprite;
  /** The angle that the carried thing takes. */
  readonly angle?: number;
}

/** Far enough above the finger that the hand does not hide it. */
const TAG_RISE = 78;

/** The label that shows above the finger, and the light on the target. */
export function intentSprites({ label, light }: Intent, finger: Point): Sprite[] {
  const art = tagArt(label);
  const at = { x: Math.max(finger.x, art.width / 2), y: Math.max(finger.y - TAG_RISE, art.height / 2) };
  const tag: Sprite = { id: 'intent', art, depth: DEPTH.hint, instant: true, ...at };
  return light ? [light, tag] : [tag];
}

/** Drags the sprites of a group. On release it runs the intent that `read` returns. With none, the sprites go back. */
export function carry(group: string, from: Point, read: (stroke: Stroke) => Intent | undefined): Gesture {
  let stroke = beginStroke(from);
  return {
    move(to) {
      stroke = extend(stroke, to);
    },
    release: () => read(stroke)?.run(),
    feedback() {
      const { to } = stroke;
      const intent = read(stroke);
      const carried = { groups: [group], by: shift(to, -from.x, -from.y), angle: intent?.angle };
      return intent ? { carried, sprites: intentSprites(intent, to) } : { carried };
    },
  };
}

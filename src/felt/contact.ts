/** How far a tap may slide, in CSS pixels. */
export const TAP_SLOP = 11;
export const DOUBLE_TAP_MS = 300;
/** A touch that has been still for this long is a long press, or a hand at rest. */
export const LONG_PRESS_MS = 500;
/** About 2 cm on a tablet, which is wider than a thumb pressed flat. */
const PALM = 100;

/** Many screens report no size at all, and there a palm is known only by keeping still. */
export function isPalm({ width, height }: PointerEvent): boolean {
  return Math.max(width, height) > PALM;
}

/** How far a tap may slide, in CSS pixels. */
export const TAP_SLOP = 11;
export const DOUBLE_TAP_MS = 300;
/** A touch that has been still for this long is a long press, or a hand at rest. */
export const LONG_PRESS_MS = 500;
/** An iPad reports up to about 130 for a finger laid flat, and 230 or more for a resting hand. */
const PALM = 180;

/** Many screens report no size for a touch. There, `Finger` knows a palm only because it does not move. */
export function isPalm({ width, height }: PointerEvent): boolean {
  return Math.max(width, height) > PALM;
}

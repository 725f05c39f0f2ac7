import { landscape, LANDSCAPE, LOW, ROOMY, SQUAT } from './landscape';
import type { Layout } from './layout';
import { NARROW, PHONE_WIDTH, portrait, ROOMY_PORTRAIT } from './portrait';

/** Below this many CSS pixels of height, a table on its side is a phone's. */
const PHONE_HEIGHT = 420;
/** Below this many, it is a low tablet's. */
const LOW_HEIGHT = 520;
/** From this many, the cards are still large when the players are in full view. */
const ROOMY_HEIGHT = 570;

/** The layout that makes the most of an area, given in CSS pixels. */
export function layOut(width: number, height: number): Layout {
  const fit = (least: { width: number; height: number }): number =>
    Math.min(width / least.width, height / least.height);
  const lying = fit(
    height < PHONE_HEIGHT ? SQUAT : height < LOW_HEIGHT ? LOW : height < ROOMY_HEIGHT ? LANDSCAPE : ROOMY,
  );
  const unit = Math.max(lying, fit(width < PHONE_WIDTH ? NARROW : ROOMY_PORTRAIT));
  return (unit === lying ? landscape : portrait)(width / unit, height / unit, unit);
}

import { landscape, LANDSCAPE, SQUAT } from './landscape';
import type { Layout } from './layout';
import { portrait, PORTRAIT } from './portrait';

/** Below this many CSS pixels of height, a table on its side is a phone's. */
const PHONE_HEIGHT = 460;

/** The layout that makes the most of an area, given in CSS pixels. */
export function layOut(width: number, height: number): Layout {
  const fit = (least: { width: number; height: number }): number =>
    Math.min(width / least.width, height / least.height);
  const lying = fit(height < PHONE_HEIGHT ? SQUAT : LANDSCAPE);
  const unit = Math.max(lying, fit(PORTRAIT));
  return (unit === lying ? landscape : portrait)(width / unit, height / unit, unit);
}

import type { Display } from '../game-api/round-ui';
import { isOn } from '../ui/accessibility';
import { parseDisplay } from './link';

/** How this device draws a table: as the address asks, and still for someone who wants less motion. */
export function displayOf(query: URLSearchParams): Display {
  const asked = parseDisplay(query);
  return { ...asked, animate: asked.animate && !isOn('less-motion') };
}

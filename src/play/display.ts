import type { DisplayOptions } from '../game-api/round-ui';
import { oneOf } from '../game-api/settings';
import { isAccessibilityOn } from '../ui/accessibility';

export function parseDisplay(query: URLSearchParams): DisplayOptions {
  return {
    renderer: oneOf('renderer', query.get('renderer') ?? 'auto', ['auto', 'canvas']),
    animate: oneOf('animate', query.get('animate') ?? '1', ['0', '1']) === '1',
  };
}

/** How this device draws a table: as the address asks, but with no animation for someone who wants less motion. */
export function displayOf(query: URLSearchParams): DisplayOptions {
  const asked = parseDisplay(query);
  return { ...asked, animate: asked.animate && !isAccessibilityOn('less-motion') };
}

import { setPlainCards } from '../felt/art/plain-cards';
import { setFourColours } from '../felt/art/suit-inks';
import { readLocal, writeLocal } from '../storage/browser/local-storage';

/** While an option is on, the root element has `data-<name>`, which the styles use. */
export const ACCESSIBILITY_OPTIONS = ['four-colours', 'plain-cards', 'large-text', 'less-motion'] as const;
export type AccessibilityOption = (typeof ACCESSIBILITY_OPTIONS)[number];

/** Until the user sets `less-motion` here, it follows the device's setting. */
export function isAccessibilityOn(comfort: AccessibilityOption): boolean {
  const stored = readLocal(comfort);
  if (stored !== null) return stored === 'true';
  return comfort === 'less-motion' && matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function applyAccessibility(): void {
  for (const comfort of ACCESSIBILITY_OPTIONS)
    document.documentElement.toggleAttribute(`data-${comfort}`, isAccessibilityOn(comfort));
  setFourColours(isAccessibilityOn('four-colours'));
  setPlainCards(isAccessibilityOn('plain-cards'));
}

export function setAccessibilityOption(comfort: AccessibilityOption, on: boolean): void {
  writeLocal(comfort, String(on));
  applyAccessibility();
}

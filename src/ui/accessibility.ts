import { setFourColours } from '../felt/art/suit-inks';
import { readLocal, writeLocal } from '../storage/local-storage';

/** While an option is on, the root element has `data-<name>`, which the styles use. */
export const COMFORTS = ['four-colours', 'large-text', 'less-motion'] as const;
export type Comfort = (typeof COMFORTS)[number];

/** Until the user sets `less-motion` here, it follows the device's setting. */
export function isOn(comfort: Comfort): boolean {
  const stored = readLocal(comfort);
  if (stored !== null) return stored === 'true';
  return comfort === 'less-motion' && matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function applyComforts(): void {
  for (const comfort of COMFORTS) document.documentElement.toggleAttribute(`data-${comfort}`, isOn(comfort));
  setFourColours(isOn('four-colours'));
}

export function setComfort(comfort: Comfort, on: boolean): void {
  writeLocal(comfort, String(on));
  applyComforts();
}

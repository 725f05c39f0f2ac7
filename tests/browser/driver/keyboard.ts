import type { Page } from '@playwright/test';
import type { PaiGowMove } from '../../../src/games/pai-gow/procedure/phases';
import { picksFor } from '../../games/pai-gow/table/menus';

/** The buttons that make a move, in order. */
function buttonsFor(move: PaiGowMove, banker: number | undefined): string[] {
  if (move.type === 'call') return [`[data-call="${move.call}"]`];
  if (move.type === 'call-number') return ['[data-call="number"]', `[data-key="${move.number}"]`];
  return picksFor(move, banker).flatMap(([thing, ...items]) => [
    `[data-handle="${thing}"]`,
    ...items.map((item) => `[data-item="${item}"]`),
  ]);
}

/** Makes a move by pressing Enter on each of its buttons, and closes a menu that stays open. */
export async function keyIn(page: Page, move: PaiGowMove, banker?: number): Promise<void> {
  for (const selector of buttonsFor(move, banker)) await page.locator(selector).press('Enter', { timeout: 10_000 });
  if (move.type === 'shuffle' || move.type === 'shake') await page.keyboard.press('Escape');
}

import type { Page } from '@playwright/test';
import { chipsFor } from '../../../src/engine/money';
import type { PaiGowMove } from '../../../src/games/pai-gow/procedure/moves';
import { formatCard } from '../../../src/games/pai-gow/rules/cards';

const thing = (id: string): string => `[data-handle="${id}"]`;
const menu = (id: string, ...items: string[]): string[] => [thing(id), ...items.map((item) => `[data-item="${item}"]`)];

/** The buttons that make a move, in order. */
function buttonsFor(move: PaiGowMove): string[] {
  switch (move.type) {
    case 'shuffle':
      return menu('deck', move.move);
    case 'cut':
    case 'spread':
    case 'discard':
    case 'load':
      return menu('deck', move.type);
    case 'deal':
      return [thing(`stack-${move.slot}`)];
    case 'push':
    case 'turn':
    case 'square':
      return menu(`stack-${move.slot}`, move.type);
    case 'shake':
    case 'set-down':
    case 'lift-lid':
    case 'cover':
    case 'put-away':
      return menu('cup', move.type);
    case 'press':
      return [thing('button')];
    case 'call':
      return [`[data-call="${move.call}"]`];
    case 'call-number':
      return ['[data-call="number"]', `[data-key="${move.number}"]`];
    case 'deliver':
      return menu(`stack-${move.slot}`, 'deliver', `place-${move.place}`);
    case 'deliver-packet':
      return menu('packet', `place-${move.place}`);
    case 'collect':
    case 'open':
      return menu(`hand-${move.place}`, move.type);
    case 'set':
      return [...move.low.map((card) => thing(`card-${formatCard(card)}`)), thing('set')];
    case 'refuse':
    case 'take':
    case 'tie':
      return menu(`bet-${move.place}`, move.type);
    case 'pay':
    case 'commission':
      return [...chipsFor(move.sum).map((chip) => thing(`chip-${chip}`)), thing(move.type)];
    case 'gather':
      return menu('holder', 'gather');
    case 'wait':
      return [];
  }
}

/** Makes a move by pressing Enter on each of its buttons, and closes a menu that stays open. */
export async function keyIn(page: Page, move: PaiGowMove): Promise<void> {
  for (const selector of buttonsFor(move)) await page.locator(selector).press('Enter', { timeout: 10_000 });
  if (move.type === 'shuffle' || move.type === 'shake') await page.keyboard.press('Escape');
}

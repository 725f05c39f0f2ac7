import type { Fact, Facts } from '../../../engine/phrase';
import { parseCard, type Card } from '../rules/cards';
import type { Setting } from '../rules/hand-setting';

function cardsIn(fact: Fact | undefined): Card[] {
  return Array.isArray(fact) ? fact.map((code) => parseCard(String(code))) : [];
}

/** Reads back a setting that a mark holds as facts, such as `dueHigh` and `dueLow`. A hand that it lacks is empty. */
export function settingIn(facts: Facts, owner: string): Setting {
  return { high: cardsIn(facts[`${owner}High`]), low: cardsIn(facts[`${owner}Low`]) };
}

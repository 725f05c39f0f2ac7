import { parseCards } from './cards';
import type { SettingRules } from './compare-house-ways';
import { sameStrength, type Setting } from './hand-setting';
import { listOf, setHand, type Decided } from './house-way';
import type { WorkedExample } from './way-rules';

export interface CheckedExample {
  readonly example: WorkedExample;
  /** As the sheet sets it, and as the rules do. */
  readonly sheet: Setting;
  readonly decided: Decided;
  readonly agrees: boolean;
}

export function checkExample(example: WorkedExample, { way, wheel }: SettingRules): CheckedExample {
  const [cards, low] = [parseCards(example.cards), parseCards(example.low)];
  const sheet = { high: cards.filter((card) => !low.includes(card)), low };
  const decided = setHand(cards, way, wheel);
  return { example, sheet, decided, agrees: sameStrength(sheet, decided, wheel) };
}

/** The examples from the house's sheet that its rules set differently. */
export function failedExamples(rules: SettingRules): CheckedExample[] {
  return listOf(rules.way)
    .examples.map((example) => checkExample(example, rules))
    .filter(({ agrees }) => !agrees);
}

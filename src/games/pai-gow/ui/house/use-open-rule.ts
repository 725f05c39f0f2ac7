import { useState } from 'preact/hooks';
import { sameJson } from '../../../../formats/same-json';
import type { Change } from '../../../../game-api/house-ui';
import type { Card } from '../../rules/cards';
import type { SettingRules } from '../../rules/compare-house-ways';
import { placeForRule, swapped, withoutRule, withRuleAdded } from '../../rules/edit-way';
import { listOf, setHand, type HouseWay } from '../../rules/house-way';
import { ruleOf, type Rule, type RuleList } from '../../rules/way-rules';
import type { RuleToOpen } from './way-props';

interface Opening {
  readonly index: number;
  /** Counts the rules that the sheet has shown since it opened. */
  readonly turn: number;
  readonly hand?: { readonly cards: readonly Card[]; readonly low: string | undefined } | undefined;
  readonly notice?: 'refused' | 'copied' | undefined;
  /** The way as it was stored when the sheet opened. */
  readonly before: HouseWay;
  /** The rules that were added blank. One that is still blank at the end is dropped. */
  readonly blanks: readonly Rule[];
}

export interface OpenRule extends Opening {
  readonly move: (place: number) => void;
  readonly addAbove: () => void;
  readonly copy: (copy: Rule) => void;
  readonly close: (cancelled: boolean) => void;
}

/** Which rule is open for changing, and what can be done to it. */
export function useOpenRule(
  { way, wheel }: SettingRules,
  change: Change<HouseWay>,
): [OpenRule | null, (rule: RuleToOpen) => void] {
  const [opening, setOpening] = useState<Opening | null>(null);
  const list = listOf(way);

  const addBlank = (from: Opening): void => {
    const { shape } = list.rules[from.index] as Rule;
    const { play } = list.rules[placeForRule(list, shape)] as Rule;
    const added = withRuleAdded(list, ruleOf(shape, play), from.index);
    change(() => added);
    setOpening({
      ...from,
      turn: from.turn + 1,
      notice: undefined,
      blanks: [...from.blanks, added.rules[from.index] as Rule],
    });
  };
  const open = (rule: RuleToOpen): void => {
    const start = { turn: 0, before: way, blanks: [] };
    if ('index' in rule) return (rule.fresh ? addBlank : setOpening)({ ...start, index: rule.index });
    const { cards, low, refused } = rule;
    const { index } = setHand(cards, list, wheel);
    setOpening({ ...start, index, hand: { cards, low }, notice: refused && 'refused' });
  };
  if (!opening) return [null, open];

  const { index, turn, before, blanks } = opening;
  const actions = {
    move: (place: number) => {
      change(() => ({ ...list, rules: swapped(list.rules, index, place) }));
      setOpening({ ...opening, index: place });
    },
    addAbove: () => addBlank(opening),
    copy: (copy: Rule) => {
      const place = placeForRule(list, copy.shape);
      change(() => withRuleAdded(list, copy, place));
      setOpening({ ...opening, index: place, turn: turn + 1, hand: undefined, notice: 'copied' });
    },
    close: (cancelled: boolean) => {
      const dropped = (left: RuleList, blank: Rule): RuleList =>
        left.rules.includes(blank) ? withoutRule(left, left.rules.indexOf(blank)) : left;
      // A worked example that was kept meanwhile is no change to the rule, so it stays.
      const kept = cancelled ? { ...listOf(before), examples: list.examples } : blanks.reduce(dropped, list);
      const now = sameJson(kept, listOf(before)) ? before : kept;
      setOpening(null);
      if (now !== way) change(() => now);
    },
  };
  return [{ ...opening, ...actions }, open];
}

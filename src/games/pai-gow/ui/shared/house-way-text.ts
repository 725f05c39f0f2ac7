import { hasWords, t, tDynamic } from '../../../../i18n';
import { isWayName, WAYS } from '../../rules/built-in-house-ways';
import { rankIndex } from '../../rules/cards';
import { groupsOf, needsMadeHand, type Exception } from '../../rules/exceptions';
import { RULE_IDS, type HouseWay, type RuleId } from '../../rules/house-way';

/** A house way's name. An edited copy of a built-in way is labelled as changed. */
export function wayName(way: HouseWay): string {
  if (!isWayName(way.name)) return way.name;
  const name = t(`paiGow.way.${way.name}`);
  const current = new Map<string, unknown>(Object.entries(way));
  const same = Object.entries(WAYS[way.name]).every(
    ([key, value]) => JSON.stringify(value) === JSON.stringify(current.get(key)),
  );
  return same ? name : t('paiGow.screens.way.changed', { name });
}

/** The rules that can decide a hand in this way, the commonest hands first. */
export function rulesOf(way: HouseWay): RuleId[] {
  const used: Partial<Record<RuleId, boolean>> = {
    'four-aces-split': way.splitFourAces,
    'full-house-keep': way.keepFullHouse,
    'two-pair-made': way.madeOverTwoPair,
    'pair-over-made': way.pairOverMade !== 'never',
  };
  return RULE_IDS.filter((rule) => used[rule] ?? true).toReversed();
}

/** A rule's usual sentence is about the hand on the table. Some rules have a more general one for use in lists. */
export function ruleText(rule: RuleId, way: HouseWay): string {
  const general = `paiGow.screens.way.rule.${rule}`;
  return hasWords(general) ? tDynamic(general, { case: way.pairOverMade }) : t(`paiGow.rule.${rule}`);
}

/** The whole of an exception in one sentence. */
export function exceptionText({ shape, ranks, made, joker, low }: Exception): string {
  const ranges = groupsOf(shape).flatMap((part) => {
    const range = ranks[part];
    if (!range) return [];
    const facts = { part, from: rankIndex(range.from), to: rankIndex(range.to) };
    return [t('paiGow.exception.ranks', range.from === range.to ? { ...facts, case: 'same' } : facts)];
  });
  const conditions = (
    [
      ['made', needsMadeHand(low) ? 'with' : made],
      ['joker', joker],
    ] as const
  ).flatMap(([name, condition]) => (condition === 'either' ? [] : t(`paiGow.exception.${name}.${condition}`)));
  return t('paiGow.exception.whole', { terms: [t(`paiGow.exception.shape.${shape}`), ...ranges, ...conditions], low });
}

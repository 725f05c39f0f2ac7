import { sameJson } from '../../../../formats/same-json';
import { hasWords, say, t, tDynamic } from '../../../../i18n';
import { isWayName, WAYS } from '../../rules/built-in-house-ways';
import { exceptionsIn, listOf, RULE_IDS, type HouseWay, type RuleId } from '../../rules/house-way';
import { idsOf } from '../../rules/rule-ids';
import { preferencesPhrase, rulePhrase, ruleTitle } from '../../rules/rule-phrases';
import type { ShapeName } from '../../rules/shape-names';
import { usualSwitches } from '../../rules/usual-wording';

/** A house way's name. An edited copy of a built-in way is labelled as changed. */
export function wayName(way: HouseWay): string {
  if (!isWayName(way.name)) return way.name;
  const name = t(`paiGow.way.${way.name}`);
  const same = sameJson({ ...listOf(way), examples: [] }, listOf(WAYS[way.name]));
  return same ? name : t('paiGow.screens.way.changed', { name });
}

/** One rule as a list shows it. */
export interface RuleEntry {
  readonly title: string;
  readonly text: string;
  /** The ids that it stands for. */
  readonly ids: readonly RuleId[];
  /** Set for a usual rule, with the `case` of its sentences. */
  readonly usual?: { readonly id: RuleId; readonly case: string };
  /** Set for any other rule: its index in the way's list. */
  readonly index?: number;
}

export function listedEntry(way: HouseWay, index: number): RuleEntry {
  const ids = listOf(way)
    .rules.slice(index, index + 1)
    .flatMap(idsOf);
  return { title: say(ruleTitle(way, index)), text: say(rulePhrase(way, index)), ids, index };
}

/** A rule's usual sentence is about the hand on the table. Some rules have a more general one for use in lists. */
function usualEntry(way: HouseWay, id: RuleId): RuleEntry {
  const facts = { case: usualSwitches(way, id)?.pairOverMade ?? '' };
  const general = `paiGow.screens.way.rule.${id}`;
  const text = hasWords(general) ? tDynamic(general, facts) : t(`paiGow.rule.${id}`);
  return { title: t(`paiGow.ruleName.${id}`), text, ids: [id], usual: { id, ...facts } };
}

export function exceptionEntries(way: HouseWay): RuleEntry[] {
  return Array.from({ length: exceptionsIn(way) }, (_, index) => listedEntry(way, index));
}

/**
 * The way's rules other than exceptions, the commonest hands first. A shape that has any rule of the house's own is
 * listed whole and in order, because the first rule that fits decides.
 */
export function ruleEntries(way: HouseWay): RuleEntry[] {
  const { prefer, rules: all } = listOf(way);
  const rules = all.map((rule, index) => ({ ...rule, index, ids: idsOf(rule) })).slice(exceptionsIn(way));
  const isOwn = (shape: ShapeName): boolean =>
    rules.some((rule) => rule.shape === shape && rule.ids.some((id) => !usualSwitches(way, id)));
  const listed = new Set<ShapeName>();
  const entries = RULE_IDS.toReversed().flatMap((id) => {
    const shapes = [...new Set(rules.filter(({ ids }) => ids.includes(id)).map(({ shape }) => shape))];
    if (!shapes.some(isOwn)) return shapes.length > 0 ? [usualEntry(way, id)] : [];
    const fresh = shapes.filter((shape) => !listed.has(shape));
    for (const shape of fresh) listed.add(shape);
    return fresh.flatMap((shape) =>
      rules.filter((rule) => rule.shape === shape).map(({ index }) => listedEntry(way, index)),
    );
  });
  // The usual sentences say for themselves which straight or flush to play.
  if (!entries.some(({ index }) => all[index ?? -1]?.play === 'made')) return entries;
  const ids = RULE_IDS.filter((id) => id.endsWith('-made') && id !== 'pair-over-made');
  return [...entries, { title: t('paiGow.wayRule.preferTitle'), text: say(preferencesPhrase(prefer)), ids }];
}

/** Whether the order of the listed rules matters. */
export function hasOwnRules(entries: readonly RuleEntry[]): boolean {
  return entries.some(({ index }) => index !== undefined);
}

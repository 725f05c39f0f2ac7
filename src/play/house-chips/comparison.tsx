import type { VNode } from 'preact';
import { compareLines, linesById } from '../../engine/compare-lines';
import type { Advice } from '../../engine/game';
import type { NamedHouse } from '../../engine/house';
import { say, t, tDynamic } from '../../i18n';
import '../../i18n/chip-rules';
import { ComparisonSection } from '../../ui/comparison';

interface SettingsComparisonProps<House> {
  readonly id: string;
  readonly title: string;
  readonly from: House;
  readonly to: House;
  readonly describe: (house: House) => readonly Advice[];
  /** The key under which each line's id has a heading. */
  readonly headings: string;
}

/** A section of the Compare page for settings that most houses leave alone. It is left out where they agree. */
export function SettingsComparison<House extends NamedHouse>(props: SettingsComparisonProps<House>): VNode | null {
  const { describe, headings, ...section } = props;
  const changes = compareLines(linesById(describe(props.from)), linesById(describe(props.to)));
  const rows = changes.flatMap(({ from, to }) =>
    from && to ? { heading: tDynamic(`${headings}.${to.id}`), from: say(from), to: say(to) } : [],
  );
  return rows.length === 0 ? null : <ComparisonSection {...section} rows={rows} sameText="" markChangedWords />;
}

export function ChipsComparison<House extends NamedHouse>(
  props: Omit<SettingsComparisonProps<House>, 'id' | 'title' | 'headings'>,
): VNode {
  return <SettingsComparison {...props} id="chips" title={t('chipRules.title')} headings="chipRules.heading" />;
}

import type { VNode } from 'preact';
import { say, t, tDynamic } from '../../../../i18n';
import { ComparisonSection } from '../../../../ui/comparison';
import { compareHouses } from '../../course/compare-houses';
import type { House } from '../../procedure/house';
import '../shared/bo-bing.css';

export function Comparison({ from, to }: { from: House; to: House }): VNode {
  const rows = compareHouses(from, to).map((change) => ({
    heading: tDynamic(`boBing.step.${change.step}`),
    from: change.from ? say(change.from) : null,
    to: change.to ? say(change.to) : null,
    attributes: { 'data-rule': change.rule },
  }));
  return (
    <ComparisonSection
      id="steps"
      title={t('boBing.house.compare.title')}
      from={from}
      to={to}
      rows={rows}
      sameText={t('boBing.house.compare.same')}
      absentText={t('boBing.house.compare.none')}
    />
  );
}

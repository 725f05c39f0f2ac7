import type { VNode } from 'preact';
import { compareLines, linesById } from '../../../../engine/compare-lines';
import { say, t } from '../../../../i18n';
import { ChipsComparison } from '../../../../play/house-chips/comparison';
import { ComparisonSection, type ComparisonRow } from '../../../../ui/comparison';
import { comparePayLines } from '../../course/compare-houses';
import { describeChips, describeProcedure } from '../../course/describe';
import type { House } from '../../procedure/house';
import { offers } from '../../rules/bets';
import { limitOf } from '../../rules/pay-table';
import type { Spot } from '../../rules/spots';
import { oddsText } from '../../table/words';
import { edgeText, payLineName } from '../shared/pay-line-text';
import { stepTitle } from '../shared/steps-list';

function termsOf(house: House, spot: Spot): string {
  const { pays } = house;
  if (!offers(house, spot)) return t('sicBo.house.compare.notOffered');
  return t('sicBo.house.compare.terms', {
    odds: oddsText(pays, spot),
    limit: limitOf(pays, spot),
    edge: edgeText(pays, spot),
  });
}

function stepRows(from: House, to: House): ComparisonRow[] {
  const changes = compareLines(linesById(describeProcedure(from)), linesById(describeProcedure(to)));
  // Every Sic Bo house has the same lines, so a line is never added or dropped.
  return changes.flatMap((change) =>
    change.from && change.to ? { heading: stepTitle(change.to), from: say(change.from), to: say(change.to) } : [],
  );
}

function betRows(from: House, to: House): ComparisonRow[] {
  return comparePayLines(from, to).map((payLine) => ({
    heading: payLineName(payLine),
    from: termsOf(from, payLine.spot),
    to: termsOf(to, payLine.spot),
  }));
}

export function Comparison({ from, to }: { from: House; to: House }): VNode {
  const section = (id: 'steps' | 'bets', rows: readonly ComparisonRow[]): VNode => (
    <ComparisonSection
      id={id}
      title={t(`sicBo.house.compare.${id}.title`)}
      from={from}
      to={to}
      rows={rows}
      sameText={t(`sicBo.house.compare.${id}.same`)}
    />
  );
  return (
    <>
      {section('steps', stepRows(from, to))}
      {section('bets', betRows(from, to))}
      <ChipsComparison from={from} to={to} describe={describeChips} />
    </>
  );
}

import type { VNode } from 'preact';
import { verdictOf } from '../../../certify/attempt/result';
import type { Summary } from '../../../certify/records/result-summary';
import { t } from '../../../i18n';
import { withNotes } from '../shared/files';

const LABELS = ['voided', 'unplaced', 'held', 'practice', 'unchecked', 'withdrawn'] as const;

type Ended = Pick<Summary, 'passed' | 'ending'>;

export function outcomeOf(ended: Ended): string {
  return t(`supervisor.status.${verdictOf(ended)}`);
}

/** Labels that qualify a pass or a fail, such as "voided" or "practice". */
export function labelsOf({ voided, person, held, purpose, unchecked, passed, withdrawn }: Summary): string[] {
  const applies = {
    voided,
    unplaced: !person && !voided,
    held: held && !voided,
    practice: purpose === 'practice',
    unchecked: unchecked && passed,
    withdrawn,
  };
  return LABELS.filter((label) => applies[label]).map((label) => t(`supervisor.label.${label}`));
}

export function outcomeInFull(summary: Summary): string {
  return withNotes(outcomeOf(summary), labelsOf(summary));
}

export function signOffOf({ signed, withdrawn }: Summary): string {
  return t(`supervisor.results.${signed ? 'signed' : withdrawn ? 'signOffWithdrawn' : 'unsigned'}`);
}

export function sittingOf({ proctored }: Summary): string {
  return t(proctored ? 'supervisor.result.proctored' : 'supervisor.result.unproctored');
}

export function arrivalOf({ arrived }: Pick<Summary, 'arrived'>, atSchool: boolean): string {
  return t(atSchool && arrived === 'here' ? 'schoolRecords.satHere' : `supervisor.result.arrived.${arrived}`);
}

export function OutcomeBadge({ of }: { of: Ended }): VNode {
  return (
    <span class="badge" data-status={verdictOf(of)}>
      {outcomeOf(of)}
    </span>
  );
}

import type { Result } from '../../../certify/attempt/result';
import { bareBadge, sameName, type Candidate, type Identity } from '../../../certify/people/identity';
import type { Person } from '../../../certify/people/person';
import { candidateOf } from '../../../certify/records/match-candidate';
import { isOwnExam } from '../../../certify/records/records';
import type { Summary } from '../../../certify/records/result-summary';
import { t } from '../../../i18n';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import type { SupervisorData } from '../shared/supervisor-data';

export function ownerOf({ people }: SupervisorData, summary: Summary): Person | undefined {
  return people.find(({ id }) => id === summary.person);
}

export function asTyped({ name, badge, login }: Candidate): string {
  return login ? t('records.place.login', { name, login }) : nameAndBadge({ name, badge });
}

/** Whether what was typed says anything other than the roster does. */
export function differsFromRoster(typed: Candidate, owner: Identity): boolean {
  return typed.name !== owner.name || (typed.badge !== '' && typed.badge !== owner.badge);
}

/** What a supervisor should check in a result that passed verification. */
export function warningsAbout(
  data: SupervisorData,
  result: Pick<Result, 'candidate' | 'sitting' | 'exam'>,
  summary: Summary,
): string[] {
  const [owner, typed] = [ownerOf(data, summary), candidateOf(result)];
  const warnings: string[] = [];
  const otherBadge = owner?.badge && typed.badge && bareBadge(owner.badge) !== bareBadge(typed.badge);
  if (owner && (otherBadge || !sameName(owner.name, typed.name)))
    warnings.push(t('supervisor.result.otherName', { sat: asTyped(typed), filed: nameAndBadge(owner) }));
  if (summary.arrived === 'file' && !isOwnExam(data.exams, result.exam))
    warnings.push(t('supervisor.result.otherExam'));
  return warnings;
}

import type { Exam } from '../../../certify/exam';
import { sameName } from '../../../certify/identity';
import type { Result } from '../../../certify/result';
import type { Person, Summary } from '../../../certify/records';
import { same } from '../../../formats/same';
import { t } from '../../../text';
import { nameAndBadge } from '../../exam/name-and-badge';
import type { Desk } from '../desk';

export function ownerOf({ people }: Desk, summary: Summary): Person | undefined {
  return people.find(({ id }) => id === summary.person);
}

/** Anyone can make an easy exam with the name of a real one, so all of it has to match. */
export function isOwnExam({ exams }: Pick<Desk, 'exams'>, exam: Exam): boolean {
  return exams.some((own) => same(own.exam, exam));
}

/** What a supervisor should check in a result that holds. A mistyped badge files it under someone else. */
export function doubtsAbout(
  desk: Desk,
  { candidate, exam }: Pick<Result, 'candidate' | 'exam'>,
  summary: Summary,
): string[] {
  const owner = ownerOf(desk, summary);
  const doubts: string[] = [];
  if (owner && !sameName(owner.name, candidate.name))
    doubts.push(t('supervisor.result.otherName', { sat: candidate.name, filed: nameAndBadge(owner) }));
  if (summary.arrived === 'file' && !isOwnExam(desk, exam)) doubts.push(t('supervisor.result.otherExam'));
  return doubts;
}

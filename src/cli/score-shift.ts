import { gradeShift, SHIFT_PASS_MARK } from '../certify/grading/grade-shift';
import type { GameDefinition } from '../engine/game-definition';
import { totalOf, type ShiftAccount } from '../engine/shift-exam';
import { compareMarks, type RoundFile } from '../formats/round-file';
import { t } from '../i18n';
import { describeMark } from './describe-mark';
import type { JsonOption } from './options';
import { describeCompetence } from './score-result';

function describeAccount({ rounds, roundsAnHour, aim, costs, held }: ShiftAccount): string {
  return [
    t('cli.score.shift.pace', { rounds, roundsAnHour, aim }),
    t('cli.score.shift.costs', { ...costs, sum: totalOf(costs) }),
    t('cli.score.shift.held', held),
  ].join('\n');
}

/** Grades a shift by competence, whatever marks its file states. */
export function scoreShift(definition: GameDefinition, file: RoundFile, options: JsonOption): string {
  const { state, score, passed, competences } = gradeShift(definition, file);
  const { complete, marks } = state;
  const account = definition.examiner.shift?.account(state);
  const { dropped, added } = compareMarks(file.marks ?? marks, marks);
  const differs = dropped.length + added.length > 0 ? { judge: file.judge, dropped, added } : undefined;
  if (options.json) return JSON.stringify({ complete, score, marks, differs, passed, competences, ...account });
  const verdict = !complete ? 'unfinished' : passed ? 'passed' : 'failed';
  return [
    t(`cli.score.shift.${verdict}`, { score, passMark: SHIFT_PASS_MARK }),
    complete && competences.map((competence) => describeCompetence(definition, competence)).join('\n'),
    account && describeAccount(account),
    ...marks.map((mark) => describeMark(definition, mark, 'exam')),
    marks.length === 0 && t('cli.score.noMarks'),
    differs && t('cli.score.shift.differs'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

import type { VNode } from 'preact';
import { gradeOf } from '../../../certify/attempt/result';
import type { FiledResult } from '../../../certify/records/filed-result';
import type { GameDefinition } from '../../../engine/game-definition';
import { t } from '../../../i18n';
import { formatCalendarDay, formatDuration } from '../../../i18n/format';
import { competencesShown } from '../../exam/result/grade-words';
import { ChipsNote } from '../../exam/shared/chips-note';
import { coverageOf, describeExam } from '../exams/describe-exam';
import { arrivalOf, OutcomeBadge, outcomeOf, signOffOf, sittingOf } from './outcome';

/** The top of a result's page: the score, and how far it can be trusted. */
export function ResultHeader({
  filedResult: { result, summary, review },
  definition,
  atSchool,
}: {
  filedResult: FiledResult;
  definition: GameDefinition;
  atSchool: boolean;
}): VNode {
  const { exam, ending } = result;
  const { rule, competences, score, passed, failedOn } = gradeOf(result, review.waivers);
  return (
    <div class="form-section result-head">
      <div>
        {rule === 'mean' ? (
          <>
            <b class="result-head-score" data-score>
              {score}
            </b>
            <small class="quiet">{t('exam.result.score')}</small>
          </>
        ) : (
          <>
            <b class="result-head-score tally-of">{competencesShown(competences)}</b>
            <small>{t('exam.grade.competencesShown')}</small>
            <small class="quiet">
              {t('exam.grade.stepsRight')} <span data-score>{score}</span>%
            </small>
          </>
        )}
      </div>
      <div>
        <p class="standing">
          <OutcomeBadge of={{ passed, ending }} />
          <span class="badge" data-status={summary.proctored ? 'passed' : 'expiring'} data-sitting>
            {sittingOf(summary)}
          </span>
          {ending === 'timed-out' && <b>{t('supervisor.result.timed-out')}</b>}
          <span>{signOffOf(summary)}</span>
        </p>
        {failedOn.length > 0 && <b class="fault">{t('supervisor.result.failedOn', { count: failedOn.length })}</b>}
        {review.waivers.length > 0 && (
          <b data-original>{t('supervisor.result.original', { score: result.score, outcome: outcomeOf(result) })}</b>
        )}
        <p>{exam.name + t('dot') + describeExam(exam)}</p>
        <ChipsNote blueprint={exam.blueprint} definition={definition} />
        <p class="quiet">{coverageOf(exam, definition).join(t('dot'))}</p>
        <p class="quiet">
          {formatCalendarDay(summary.satOn) + t('dot')}
          {t('supervisor.result.time', { time: formatDuration(result.elapsed), minutes: exam.blueprint.minutes })}{' '}
          {arrivalOf(summary, atSchool)}
        </p>
        <details class="small-print">
          <summary>{t('supervisor.result.grading')}</summary>
          <p data-rule={rule}>{t(`exam.gradedBy.${rule}`, { passMark: exam.blueprint.passMark })}</p>
          <p>
            <b>{t('supervisor.results.fingerprint')}</b> {result.fingerprint}
          </p>
        </details>
      </div>
    </div>
  );
}

import type { VNode } from 'preact';
import { gradeOf } from '../../../certify/result';
import type { Dossier } from '../../../certify/review';
import { t } from '../../../text';
import { formatDate, formatDuration } from '../../format';
import { coverageOf, describeExam } from '../exams/describe';
import { OutcomeBadge, outcomeOf, sittingOf } from './outcome';

/** The head of a result's page: the score, and how far it can be relied on. */
export function Verdict({ dossier: { result, summary, review }, words }: { dossier: Dossier; words: string }): VNode {
  const { exam, ending } = result;
  const { rule, score, passed, failedOn } = gradeOf(result, review.waivers);
  return (
    <div class="form-section result-head">
      <div>
        <b class="result-head-score">
          <span data-score>{score}</span>
          {rule === 'competence' && '%'}
        </b>
        <small class="quiet">{t(rule === 'mean' ? 'exam.result.score' : 'exam.grade.stepsRight')}</small>
      </div>
      <div>
        <p class="standing">
          <OutcomeBadge of={{ passed, ending }} />
          <span class="badge" data-status={summary.proctored ? 'passed' : 'expiring'} data-sitting>
            {sittingOf(summary)}
          </span>
          {ending === 'timed-out' && <b>{t('supervisor.result.timed-out')}</b>}
          <span>{t(review.signOff ? 'supervisor.results.signed' : 'supervisor.results.unsigned')}</span>
        </p>
        {failedOn.length > 0 && <b class="fault">{t('supervisor.result.failedOn', { count: failedOn.length })}</b>}
        {review.waivers.length > 0 && (
          <b data-original>{t('supervisor.result.original', { score: result.score, outcome: outcomeOf(result) })}</b>
        )}
        <p>{exam.name + t('dot') + describeExam(exam)}</p>
        <p class="quiet">{coverageOf(exam, words).join(t('dot'))}</p>
        <p class="quiet">
          {formatDate(result.endedAt) + t('dot')}
          {t('supervisor.result.time', { time: formatDuration(result.elapsed), minutes: exam.blueprint.minutes })}{' '}
          {t(`supervisor.result.arrived.${summary.arrived}`)}
        </p>
        <p class="small-print" data-rule={rule}>
          {t(`exam.gradedBy.${rule}`, { passMark: exam.blueprint.passMark })}
        </p>
        <p class="small-print">
          <b>{t('supervisor.results.fingerprint')}</b> {result.fingerprint}
        </p>
      </div>
    </div>
  );
}

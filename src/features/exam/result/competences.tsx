import type { VNode } from 'preact';
import { sortCompetences } from '../../../certify/grading/coverage';
import { say, t, tDynamic } from '../../../i18n';
import { markText } from '../../../play/mark-words';
import { Icon } from '../../../ui/icon';
import {
  criterionLine,
  failReasonsOf,
  markTitles,
  rightOfChances,
  topicLines,
  untestedNames,
  type FailReason,
  type GradedResult,
} from './grade-words';
import './competences.css';

/** A dealer who sets every hand wrong would be offered a dozen drills, so only the first few are shown. */
const MAX_DRILLS = 3;

interface FailReasonsProps {
  readonly graded: GradedResult;
  /** Left out where no drill can be opened. */
  readonly onDrill?: ((skill: string) => void) | undefined;
}

function ReasonRow({
  graded: { words, definition },
  onDrill,
  reason,
}: FailReasonsProps & { reason: FailReason }): VNode {
  const [first] = reason.marks;
  // A SCORM bookmark may drop old actions. Their marks (`action < 0`) lack the facts that name a skill.
  const skills = [
    ...new Set(reason.marks.flatMap((mark) => (mark.action >= 0 && definition.examiner.skillFor(mark)) || [])),
  ];
  return (
    <li data-reason={reason.id}>
      <div>
        <h3>{reason.heading}</h3>
        <p>{reason.because}</p>
        {first && (
          <p class="quiet">
            {t('exam.grade.slips', { titles: markTitles(words, reason.marks) })}{' '}
            {first.action >= 0 && markText(words, first, 'why')}
          </p>
        )}
      </div>
      {onDrill ? (
        <div class="buttons">
          {skills.slice(0, MAX_DRILLS).map(({ id, name }) => (
            <button key={id} type="button" class="button primary" data-drill={id} onClick={() => onDrill(id)}>
              {t('exam.grade.drill', { name: say(name) })}
            </button>
          ))}
        </div>
      ) : (
        skills.length > 0 && (
          <p>{t('exam.grade.toPractise', { names: skills.map(({ name }) => say(name)).join(t('dot')) })}</p>
        )
      )}
    </li>
  );
}

/** Why an exam was not passed. Each reason links to its drills. */
export function FailReasons(props: FailReasonsProps): VNode | null {
  const reasons = failReasonsOf(props.graded);
  if (reasons.length === 0) return null;
  return (
    <section class="grade-panel grade-reasons">
      <h2>{t('exam.grade.reasons')}</h2>
      <ul>
        {reasons.map((reason) => (
          <ReasonRow key={reason.id} {...props} reason={reason} />
        ))}
      </ul>
    </section>
  );
}

/** Each competence with its count, and what the exam did not test. */
export function Competences({ graded }: { graded: GradedResult }): VNode {
  const { grade, definition, words } = graded;
  const untested = untestedNames(graded);
  return (
    <section class="grade-panel">
      <h2>{t('exam.grade.competences')}</h2>
      <ul class="grade-list">
        {sortCompetences(grade.competences, definition).map((competence) => (
          <li key={competence.id} data-competence={competence.id} data-shown={competence.shown}>
            <Icon name={competence.shown ? 'tick' : 'close'} />
            <div>
              <b>{tDynamic(`${words}.exam.competence.${competence.id}`)}</b>
              <small>{t(competence.shown ? 'exam.grade.shown' : 'exam.grade.notShown')}</small>
              {competence.criteria
                .filter(({ slips }) => slips.length > 0)
                .map((criterion) => (
                  <small key={criterion.id} class="quiet">
                    {criterionLine(words, criterion)}
                    {competence.shown && t('dot') + t('exam.grade.forgiven')}
                  </small>
                ))}
            </div>
            <b>{rightOfChances(competence)}</b>
          </li>
        ))}
      </ul>
      {untested.length > 0 && (
        <p class="quiet" data-untested>
          {t('exam.grade.untested', { names: untested.join(t('dot')) })}
        </p>
      )}
    </section>
  );
}

/** Which of the seven topics of a dealer's training the exam examined. */
export function TrainingTopics({ graded }: { graded: GradedResult }): VNode | null {
  const lines = topicLines(graded);
  if (lines.length === 0) return null;
  return (
    <section class="grade-panel" data-training>
      <h2>{t('training.title')}</h2>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
}

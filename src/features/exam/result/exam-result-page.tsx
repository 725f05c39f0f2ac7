import type { ComponentChildren, VNode } from 'preact';
import type { FinishedAttempt } from '../../../certify/attempt/bookmark-result';
import { gradeOf, verdictOf } from '../../../certify/attempt/result';
import { purposeOf } from '../../../certify/exam/exam';
import type { Grade } from '../../../certify/grading/grade-exam';
import { countMarks, type ItemOutcome } from '../../../certify/grading/item-outcome';
import type { GameDefinition } from '../../../engine/game-definition';
import type { RoundUi } from '../../../game-api/round-ui';
import { t, tDynamic } from '../../../i18n';
import { formatDuration } from '../../../i18n/format';
import { markName } from '../../../play/mark-words';
import { MarkRow } from '../../../play/scorecard/marks';
import { WithGlossary } from '../../../ui/glossed';
import { firstPageSize, LongList } from '../../../ui/long-list';
import { InExam, SeverityBadge } from '../../../ui/severity-badge';
import { ChipsNote } from '../shared/chips-note';
import { ExamPage, ExamPanel, Figures } from '../shared/exam-page';
import { nameAndBadge } from '../shared/name-and-badge';
import { Competences, FailReasons, TrainingTopics } from './competences';
import { competencesShown } from './grade-words';

interface ExamResultPageProps {
  readonly roundUi: RoundUi;
  readonly definition: GameDefinition;
  readonly attempt: FinishedAttempt;
  readonly onDrill?: (skill: string) => void;
  /** A supervisor has decided on the result, so it is no longer waiting for a sign-off. */
  readonly decided?: boolean;
  readonly corner?: ComponentChildren;
  /** What to do with the result, such as saving or filing it. */
  readonly children: ComponentChildren;
}

function ItemMarks({
  roundUi,
  marks,
  attempt,
}: {
  roundUi: RoundUi;
  marks: ItemOutcome['marks'];
  attempt: FinishedAttempt;
}): VNode {
  return (
    <WithGlossary glossary={roundUi.glossary}>
      <LongList items={marks} first={firstPageSize(marks.length, countMarks(attempt.outcomes))}>
        {(mark, i) =>
          // A mark whose action was dropped from a SCORM bookmark has no facts, so only its name is shown.
          mark.action < 0 ? (
            <li key={i} class={`mark ${mark.severity}`} data-mark={mark.id}>
              <header>
                <SeverityBadge severity={mark.severity} />
                <h3>{markName(roundUi.procedure.words, mark.id)}</h3>
              </header>
            </li>
          ) : (
            <MarkRow key={i} roundUi={roundUi} mark={mark} house={attempt.exam.house} />
          )
        }
      </LongList>
    </WithGlossary>
  );
}

/** The parts whose mean is the score, under the rule of the mean. */
function Parts({
  roundUi,
  grade,
  outcomes,
}: {
  roundUi: RoundUi;
  grade: Grade;
  outcomes: FinishedAttempt['outcomes'];
}): VNode {
  return (
    <ExamPanel title={t('exam.result.parts')}>
      <ul class="sitting-rows">
        {grade.parts.map((part) => (
          <li key={part.items[0]} data-part={part.kind}>
            <span>
              {tDynamic(`${roundUi.procedure.words}.exam.kind.${part.kind}`)}
              {part.items.some((item) => !outcomes[item]?.complete) && (
                <span class="quiet">{t('dot') + t('exam.result.unfinished')}</span>
              )}
            </span>
            <b>{part.score}</b>
          </li>
        ))}
      </ul>
    </ExamPanel>
  );
}

function figuresOf(
  { rule, competences, score }: Grade,
  { exam, elapsed }: FinishedAttempt,
): [string, ComponentChildren][] {
  const time: [string, string] = [t('exam.cover.time'), formatDuration(elapsed)];
  const figure = <span data-score>{score}</span>;
  if (rule === 'mean')
    return [[t('exam.result.score'), figure], [t('exam.cover.passMark'), exam.blueprint.passMark], time];
  return [
    [t('exam.grade.competencesShown'), competencesShown(competences)],
    [t('exam.grade.stepsRight'), <>{figure}%</>],
    time,
  ];
}

/** Pass or fail, why, and every mark explained. */
export function ExamResultPage({
  roundUi,
  definition,
  attempt,
  corner,
  decided,
  onDrill,
  children,
}: ExamResultPageProps): VNode {
  const { exam, outcomes, ending, candidate, sitting } = attempt;
  const grade = gradeOf(attempt);
  const graded = { ...attempt, grade, definition, words: roundUi.procedure.words };
  const verdict = verdictOf({ ending, passed: grade.passed });
  const fatal = grade.failedOn.flatMap(({ item, mark }) => outcomes[item]?.marks[mark] ?? []);
  const marked = outcomes.map((each, item) => ({ ...each, item })).filter(({ marks }) => marks.length > 0);
  const paperLength = outcomes.filter(({ look }) => look === undefined).length;
  const headingOf = (item: number, kind: string): string =>
    (item < paperLength ? t('exam.itemOf', { item: item + 1, of: paperLength }) + t('dot') : '') +
    tDynamic(`${roundUi.procedure.words}.exam.kind.${kind}`);
  return (
    <ExamPage
      name={verdict}
      eyebrow={t(`exam.sitting.${sitting}`) + t('dot') + exam.name}
      title={t(`exam.result.${verdict}`)}
      corner={corner}
    >
      <p class="sitting-candidate">{nameAndBadge(candidate)}</p>
      <Figures figures={figuresOf(grade, attempt)} />
      <ChipsNote blueprint={exam.blueprint} definition={definition} />
      {ending === 'timed-out' && (
        <p class="notice" data-timed-out>
          {t('exam.result.timedOut', { case: grade.rule })}
        </p>
      )}
      {fatal.length > 0 && (
        <p class="notice" data-failed-on>
          {t('exam.result.failedOn', {
            marks: [...new Set(fatal.map((mark) => markName(roundUi.procedure.words, mark.id)))],
          })}
        </p>
      )}
      <FailReasons graded={graded} onDrill={onDrill} />
      <div class="sitting-panel">
        {grade.passed && sitting !== 'mock' && !decided && <b>{t(`exam.result.means.${purposeOf(exam)}`)}</b>}
        {children}
      </div>
      {grade.rule === 'mean' ? <Parts {...{ roundUi, grade, outcomes }} /> : <Competences graded={graded} />}
      <TrainingTopics graded={graded} />
      <p class="quiet" data-rule={grade.rule}>
        {t(`exam.gradedBy.${grade.rule}`, { passMark: exam.blueprint.passMark })}
      </p>
      {marked.length === 0 && <p class="quiet">{t('exam.result.noMarks')}</p>}
      <InExam.Provider value>
        {marked.map(({ item, kind, marks }) => (
          <section key={item}>
            <h2>{headingOf(item, kind)}</h2>
            <ItemMarks roundUi={roundUi} marks={marks} attempt={attempt} />
          </section>
        ))}
      </InExam.Provider>
    </ExamPage>
  );
}

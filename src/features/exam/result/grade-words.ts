import type { Result } from '../../../certify/attempt/result';
import type { CompetenceGrade, CriterionGrade } from '../../../certify/grading/competence';
import { sortCompetences, topicCoverage, untestedCriteria } from '../../../certify/grading/coverage';
import type { Grade } from '../../../certify/grading/grade-exam';
import type { GameDefinition } from '../../../engine/game-definition';
import type { Mark } from '../../../engine/mark';
import { t, tDynamic } from '../../../i18n';
import { markName, markText } from '../../../play/mark-words';
import '../words/en/training';

/** A grade, with all that is needed to describe it. `words` is the prefix of its game's text keys. */
export interface GradedResult extends Pick<Result, 'exam' | 'outcomes'> {
  readonly grade: Grade;
  readonly definition: GameDefinition;
  readonly words: string;
}

/** One reason why an exam was not passed. */
export interface FailReason {
  readonly id: string;
  /** Such as "Four-card check: 0 of 4". */
  readonly heading: string;
  readonly because: string;
  /** The slips behind it. If there are very many, this has only some of each kind. The lists of marks show them all. */
  readonly marks: readonly Mark[];
}

export function rightOfChances({ right, chances }: CriterionGrade | CompetenceGrade): string {
  return t('exam.grade.count', { right, chances });
}

/** How many of the competences were shown, such as "9 of 10". */
export function competencesShown(competences: readonly CompetenceGrade[]): string {
  return t('exam.grade.tally', { shown: competences.filter(({ shown }) => shown).length, all: competences.length });
}

export function criterionLine(words: string, criterion: CriterionGrade): string {
  return t('exam.grade.line', {
    name: tDynamic(`${words}.exam.criterion.${criterion.id}`),
    figure: rightOfChances(criterion),
  });
}

/** A mark whose action was dropped from a SCORM bookmark (`action < 0`) has no facts, so it gets a general name. */
export function markTitles(words: string, marks: readonly Mark[]): string[] {
  return [
    ...new Set(marks.map((mark) => (mark.action < 0 ? markName(words, mark.id) : markText(words, mark, 'title')))),
  ];
}

const MAX_MARKS_OF_A_KIND = 20;
const MAX_MARKS_CITED = 100;

function someOfEachKind(marks: readonly Mark[]): Mark[] {
  const counts = new Map<string, number>();
  const cited = marks.filter(({ id, facts }) => {
    const kind = `${id} ${String(facts.case)} ${String(facts.rule)}`;
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    return count <= MAX_MARKS_OF_A_KIND;
  });
  return cited.slice(0, MAX_MARKS_CITED);
}

/** Why an exam that is graded by competence was not passed. Marks that fail an exam outright are shown separately. */
export function failReasonsOf({ exam, outcomes, grade, definition, words }: GradedResult): FailReason[] {
  if (grade.rule === 'mean') return [];
  const marksOf = (...criteria: readonly CriterionGrade[]): Mark[] =>
    someOfEachKind(
      criteria.flatMap(({ slips }) => slips.flatMap(({ item, mark }) => outcomes[item]?.marks[mark] ?? [])),
    );
  const reasons = sortCompetences(grade.competences, definition).flatMap((competence): FailReason[] => {
    const { id, criteria, tooManySlips } = competence;
    if (tooManySlips) {
      const heading = t('exam.grade.line', {
        name: tDynamic(`${words}.exam.competence.${id}`),
        figure: rightOfChances(competence),
      });
      return [{ id, heading, because: t('exam.grade.why.tooMany'), marks: marksOf(...criteria) }];
    }
    return criteria.flatMap((criterion) => {
      const { fault } = criterion;
      if (fault !== 'habit' && fault !== 'second-look') return [];
      return {
        id: criterion.id,
        heading: criterionLine(words, criterion),
        because: t(`exam.grade.why.${fault}`),
        marks: marksOf(criterion),
      };
    });
  });
  const plain = (id: 'unfinished' | 'under', facts = {}): FailReason => ({
    id,
    heading: t(`exam.grade.${id}`, facts),
    because: t(`exam.grade.why.${id}`, facts),
    marks: [],
  });
  if (!grade.complete) return [...reasons, plain('unfinished')];
  const { passMark } = exam.blueprint;
  return reasons.length === 0 && grade.score < passMark ? [plain('under', { score: grade.score, passMark })] : reasons;
}

/** The names of the steps that an attempt did not test. A competence with no tested step is named once instead. */
export function untestedNames({ exam, grade, definition, words }: GradedResult): string[] {
  const { criteria } = definition.examiner.rubric;
  const names = untestedCriteria(grade.competences, exam, definition).map((id) => {
    const competence = criteria[id]?.competence;
    const begun = grade.competences.some((each) => each.id === competence && each.chances > 0);
    return tDynamic(begun ? `${words}.exam.criterion.${id}` : `${words}.exam.competence.${competence}`);
  });
  return [...new Set(names)];
}

/** Which topics of a dealer's training were examined and which were not, in sentences. Some games have none. */
export function topicLines({ grade, outcomes, definition }: GradedResult): string[] {
  const coverage = topicCoverage(grade, outcomes, definition);
  if (coverage.length === 0) return [];
  const lists = (['fully', 'partly', 'not'] as const).flatMap((how) => {
    const names = coverage.flatMap(({ id, examined }) => (examined === how ? t(`training.topic.${id}`) : []));
    return names.length > 0 ? t(`training.examined.${how}`, { names: names.join(t('dot')) }) : [];
  });
  return [...lists, t('training.noApproval')];
}

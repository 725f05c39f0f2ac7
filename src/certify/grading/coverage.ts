import type { Blueprint, BuiltInExam } from '../../engine/exam';
import type { GameDefinition } from '../../engine/game-definition';
import { TRAINING_TOPICS, type TrainingTopic } from '../../engine/shift-exam';
import { BLUEPRINT_LIMITS, kindsOf, minutesNeeded, type Exam } from '../exam/exam';
import type { CompetenceGrade } from './competence';
import type { Grade } from './grade-exam';
import type { ItemOutcome } from './item-outcome';

type ExamSetup = Pick<Exam, 'blueprint' | 'house'>;

/** What a built-in exam has and another lacks. */
export interface Shortfall {
  readonly of: BuiltInExam;
  readonly kinds: readonly { readonly id: string; readonly has: number; readonly of: number }[];
  readonly incidents: readonly string[];
  readonly topics: readonly string[];
}

/** An exam is compared with the audition, unless it has exactly the rounds and items of the recertification. */
function builtInToCompare({ blueprint, house }: ExamSetup, { examiner }: GameDefinition): BuiltInExam {
  const { counts } = examiner.builtIn('recertification', house);
  const alike = examiner.kinds.every(({ id, backs }) => backs ?? blueprint.counts[id] === counts[id]);
  return alike ? 'recertification' : 'audition';
}

/** Null when the exam covers all that the built-in one does. */
export function shortfallOf(exam: ExamSetup, definition: GameDefinition): Shortfall | null {
  const { blueprint } = exam;
  const of = builtInToCompare(exam, definition);
  const builtIn = definition.examiner.builtIn(of, exam.house);
  const kinds = kindsOf(blueprint, definition)
    .map(({ id }) => ({ id, has: blueprint.counts[id] ?? 0, of: builtIn.counts[id] ?? 0 }))
    .filter(({ has, of: wanted }) => has < wanted);
  const lacking = (list: 'incidents' | 'topics'): string[] =>
    builtIn[list].filter((id) => !blueprint[list].includes(id));
  const [incidents, topics] = [lacking('incidents'), lacking('topics')];
  return kinds.length + incidents.length + topics.length > 0 ? { of, kinds, incidents, topics } : null;
}

/**
 * The same exam, graded by competence. If it covered a whole built-in exam, it also gets the items added to that since.
 */
export function withCompetenceGrading(exam: ExamSetup, definition: GameDefinition): Blueprint {
  const { blueprint } = exam;
  const builtIn = definition.examiner.builtIn(builtInToCompare(exam, definition), exam.house);
  const whole = shortfallOf(exam, definition) === null;
  const added = Object.entries(builtIn.counts).map(([kind, count]) => [kind, whole ? count : 0] as const);
  const graded: Blueprint = {
    ...blueprint,
    grading: 'competence',
    counts: { ...Object.fromEntries(added), ...blueprint.counts },
    passMark: Math.max(blueprint.passMark, builtIn.passMark),
  };
  const minutes = Math.max(blueprint.minutes, whole ? builtIn.minutes : 0, minutesNeeded(graded, definition));
  return { ...graded, minutes: Math.min(BLUEPRINT_LIMITS.minutes, minutes) };
}

/** The criteria that the house uses but that an attempt did not test. Those of a shift count only if it had some. */
export function untestedCriteria(
  competences: readonly CompetenceGrade[],
  { blueprint, house }: ExamSetup,
  { examiner }: GameDefinition,
): string[] {
  const tested = competences.flatMap(({ criteria }) => criteria.flatMap(({ id, chances }) => (chances > 0 ? id : [])));
  return Object.entries(examiner.rubric.criteria)
    .filter(([id, criterion]) => !tested.includes(id) && (criterion.usedIn?.(house) ?? true))
    .filter(([, { topic }]) => !topic || blueprint.shift)
    .map(([id]) => id);
}

export interface TopicCoverage {
  readonly id: TrainingTopic;
  readonly examined: 'fully' | 'partly' | 'not';
}

/** How far an attempt examined each topic of a dealer's training. Empty for a game that no casino deals. */
export function topicCoverage(
  { rule, competences }: Grade,
  outcomes: readonly ItemOutcome[],
  { examiner: { training, kinds } }: GameDefinition,
): TopicCoverage[] {
  if (!training) return [];
  if (rule === 'mean') {
    // Such an exam counts no steps, so only a finished round shows that bets were taken and paid.
    const settled = outcomes.some(
      ({ kind, quick, complete }) => complete && !quick && kinds.find(({ id }) => id === kind)?.paysBets,
    );
    return TRAINING_TOPICS.map((id) => ({ id, examined: id === 'bets' && settled ? 'fully' : 'not' }));
  }
  // A step that the time ran out before has chances, but nothing was seen of it.
  const seen = competences.flatMap(({ criteria }) => criteria.filter(({ right, slips }) => right + slips.length > 0));
  return TRAINING_TOPICS.map((id) => {
    const needed = training[id] ?? [];
    const met = needed.filter((criterion) => seen.some((each) => each.id === criterion)).length;
    return { id, examined: met === 0 ? 'not' : met < needed.length ? 'partly' : 'fully' };
  });
}

/** Competences, and the criteria of each, in the game's own order. */
export function sortCompetences(
  competences: readonly CompetenceGrade[],
  { examiner }: GameDefinition,
): CompetenceGrade[] {
  const ids = Object.keys(examiner.rubric.criteria);
  const placeOf = (criterion?: { id: string }): number => ids.indexOf(criterion?.id ?? '');
  return competences
    .map((each) => ({ ...each, criteria: each.criteria.toSorted((a, b) => placeOf(a) - placeOf(b)) }))
    .sort((a, b) => placeOf(a.criteria[0]) - placeOf(b.criteria[0]));
}

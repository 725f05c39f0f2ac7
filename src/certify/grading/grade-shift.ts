import type { RoundState } from '../../engine/game';
import type { GameDefinition } from '../../engine/game-definition';
import type { Mark } from '../../engine/mark';
import type { Round } from '../../engine/round';
import { tallyRound } from '../../engine/rubric';
import { TRAINING_TOPICS, type TrainingTopic } from '../../engine/shift-exam';
import { COMPETENCE_RULE, gradeCompetences, type CompetenceGrade, type CriterionGrade } from './competence';
import { sortCompetences } from './coverage';
import { downToTenths } from './grade-exam';

/** The same as that of the built-in exams. */
export const SHIFT_PASS_MARK = 90;

export interface TopicGrade {
  readonly id: TrainingTopic;
  readonly competences: readonly CompetenceGrade[];
  readonly chances: number;
  readonly right: number;
  readonly shown: boolean;
}

export interface ShiftGrade {
  readonly state: RoundState;
  readonly competences: readonly CompetenceGrade[];
  /** All seven, whether or not they came up. */
  readonly topics: readonly TopicGrade[];
  /** The share of the steps so far that earned no mark, not even a minor one. */
  readonly score: number;
  readonly passed: boolean;
}

/**
 * A shift has no second looks to tell a slip from a habit. So a slip is forgiven only if the same thing also went right,
 * and a critical one only if it went right as often as second looks would ask.
 */
function isUnproven(right: number, slips: readonly { readonly mark: number }[], marks: readonly Mark[]): boolean {
  return slips.some(({ mark }) => right < (marks[mark]?.severity === 'critical' ? COMPETENCE_RULE.mostLooks : 1));
}

function withoutSecondLooks(
  competence: CompetenceGrade,
  unproven: (criterion: CriterionGrade) => boolean,
): CompetenceGrade {
  const criteria = competence.criteria.map((each): CriterionGrade =>
    each.fault === null && unproven(each) ? { ...each, fault: 'unproven' } : each,
  );
  const sound = criteria.every(({ fault }) => fault === null);
  return { ...competence, criteria, tooManySlips: sound && competence.tooManySlips, shown: sound && competence.shown };
}

function total<T>(list: readonly T[], countOf: (each: T) => number): number {
  return list.reduce((sum, each) => sum + countOf(each), 0);
}

function gradeTopic(id: TrainingTopic, all: readonly CompetenceGrade[], { examiner }: GameDefinition): TopicGrade {
  const competences = all.filter(
    ({ criteria }) => (examiner.rubric.criteria[criteria[0]?.id ?? '']?.topic ?? 'bets') === id,
  );
  const [chances, right] = [total(competences, (each) => each.chances), total(competences, (each) => each.right)];
  return { id, competences, chances, right, shown: competences.every(({ shown }) => shown) };
}

/** Replays a shift that was worked outside an exam, and grades it by competence. */
export function gradeShift(definition: GameDefinition, { house, scenario, seed, actions }: Round): ShiftGrade {
  const { game, examiner } = definition;
  const { state, tallies } = tallyRound(game, examiner.rubric, house, { kind: 'shift', seed, scenario }, actions);
  const { complete, marks } = state;
  const graded = gradeCompetences([{ kind: 'shift', quick: false, complete, marks, tallies }]);
  // The criterion of an episode holds all its duties, and its easy ones must not make up for a critical one.
  const missedCritically = (id: string): boolean =>
    tallies.some(
      ({ criterion, chances, slips }) =>
        criterion === id &&
        isUnproven(
          chances - slips.length,
          slips.filter(({ mark }) => marks[mark]?.severity === 'critical'),
          marks,
        ),
    );
  const unproven = ({ id, right, slips }: CriterionGrade): boolean =>
    isUnproven(right, slips, marks) || (examiner.rubric.criteria[id]?.topic !== undefined && missedCritically(id));
  const competences = sortCompetences(graded, definition)
    .filter(({ chances }) => chances > 0)
    .map((each) => withoutSecondLooks(each, unproven));
  const steps = Math.max(
    1,
    total(tallies, ({ chances, unreached }) => chances - unreached),
  );
  const score = downToTenths((100 * Math.max(0, steps - marks.length)) / steps);
  return {
    state,
    competences,
    topics: TRAINING_TOPICS.map((id) => gradeTopic(id, competences, definition)),
    score,
    passed: complete && score >= SHIFT_PASS_MARK && competences.every(({ shown }) => shown),
  };
}

import type { ListedSlip } from '../../engine/checklist';
import { groupBy } from '../../formats/group-by';
import { COMPETENCE_RULE, slipsAllowed } from '../grading/competence';

export const FEWEST_OBSERVED_ROUNDS = 3;

export interface SeenSlip extends ListedSlip {
  /** The id of its event. */
  readonly id: string;
  /** From 1. */
  readonly round: number;
}

/** Why the rule is not met. `of` is the criterion of a habit, or the competence that has too many slips. */
export interface ObservedFault {
  readonly kind: 'habit' | 'competence' | 'total';
  readonly of: string;
  readonly slips: readonly SeenSlip[];
}

export interface ObservedGrade {
  /** With `short`, nothing is wrong yet, but more rounds have to be watched. */
  readonly verdict: 'met' | 'short' | 'not-met';
  readonly faults: readonly ObservedFault[];
  /** How many slips count. */
  readonly counted: number;
  /** How many rounds the rule needs in all. */
  readonly roundsNeeded: number;
}

/** The exam's rule for competences, with each round as one chance at every step. */
export function gradeObserved(seen: readonly SeenSlip[], rounds: number): ObservedGrade {
  const slips = seen.filter(({ severity }) => severity !== 'minor');
  const allowed = slipsAllowed(rounds);
  const over = (kind: ObservedFault['kind'], field: 'criterion' | 'competence', most: number): ObservedFault[] =>
    [...groupBy(slips, (slip) => slip[field])].flatMap(([of, own]) =>
      own.length > most ? { kind, of, slips: own } : [],
    );
  const habits = over('habit', 'criterion', allowed);
  const crowded = over('competence', 'competence', allowed + 1).filter(
    ({ of }) => !habits.some((habit) => habit.slips[0]?.competence === of),
  );
  // The rounds after a slip are its second looks.
  const { mostLooks, rightEnough } = COMPETENCE_RULE;
  const roundsNeeded = Math.max(
    FEWEST_OBSERVED_ROUNDS,
    ...slips.map(({ round }) => Math.max(round, Math.min(round + mostLooks, rightEnough + 1))),
  );
  const tooMany = slips.length > Math.max(rounds, roundsNeeded);
  const faults = [...habits, ...crowded, ...(tooMany ? [{ kind: 'total', of: '', slips } as const] : [])];
  const verdict = faults.length > 0 ? 'not-met' : rounds < roundsNeeded ? 'short' : 'met';
  return { verdict, faults, counted: slips.length, roundsNeeded };
}

import type { CriterionTally } from '../../engine/rubric';
import { markMatcher, type ItemOutcome, type MarkRef } from './item-outcome';

/** The numbers for grading by competence. The exam's cover page and the manual state them. */
export const COMPETENCE_RULE = {
  /** A criterion allows one slip for this many chances, and always at least one. A competence allows one more. */
  chancesToASlip: 20,
  /** A slip needs no second look if the same situation went right this many times. */
  rightEnough: 4,
  mostLooks: 2,
} as const;

/** Why a criterion was failed. Only a shift that is worked outside an exam has `unproven`. */
type CriterionFault = 'habit' | 'second-look' | 'unfinished' | 'unproven';

export interface CriterionGrade {
  readonly id: string;
  readonly chances: number;
  readonly right: number;
  /** The slips that were not waived. */
  readonly slips: readonly MarkRef[];
  readonly fault: CriterionFault | null;
}

export interface CompetenceGrade {
  readonly id: string;
  readonly criteria: readonly CriterionGrade[];
  readonly chances: number;
  readonly right: number;
  /** Each criterion is within its own allowance, but together they have too many slips. */
  readonly tooManySlips: boolean;
  /** Whether the candidate has shown this competence. The command prints it under this name. */
  readonly shown: boolean;
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

export function slipsAllowed(chances: number): number {
  return Math.max(1, Math.ceil(chances / COMPETENCE_RULE.chancesToASlip));
}

/** A criterion's tallies, each with its item. */
type ItemTallies = { readonly tally: CriterionTally; readonly item: number }[];

function byCriterion(
  outcomes: readonly ItemOutcome[],
  wanted: (outcome: ItemOutcome) => boolean,
): Map<string, ItemTallies> {
  const found = new Map<string, ItemTallies>();
  for (const [item, outcome] of outcomes.entries())
    for (const tally of wanted(outcome) ? (outcome.tallies ?? []) : []) {
      const own = found.get(tally.criterion) ?? [];
      found.set(tally.criterion, own);
      own.push({ tally, item });
    }
  return found;
}

type IsWaived = ReturnType<typeof markMatcher>;

function slipsIn(own: ItemTallies, isWaived: IsWaived): MarkRef[] {
  return own.flatMap(({ tally, item }) =>
    tally.slips.flatMap(({ mark }) => (isWaived(item, mark) ? [] : { item, mark })),
  );
}

/** Tells whether an item counts. An unfinished second look does not, once the slip that called for it has been waived. */
export function countsTowardsGrade(
  outcomes: readonly ItemOutcome[],
  waived: readonly MarkRef[],
): (outcome: ItemOutcome) => boolean {
  const isWaived = markMatcher(waived);
  const excused = new Set<string>();
  for (const [id, own] of byCriterion(outcomes, ({ look }) => look === undefined))
    if (own.some(({ tally }) => tally.slips.length > 0) && slipsIn(own, isWaived).length === 0) excused.add(id);
  return ({ look, complete }) => look === undefined || complete || !excused.has(look);
}

function gradeCriterion(
  id: string,
  own: ItemTallies,
  outcomes: readonly ItemOutcome[],
  isWaived: IsWaived,
): CriterionGrade {
  const chances = sum(own.map(({ tally }) => tally.chances));
  const unreached = sum(own.map(({ tally }) => tally.unreached));
  const slips = slipsIn(own, isWaived);
  const faults: [CriterionFault, boolean][] = [
    ['habit', slips.length > slipsAllowed(chances)],
    ['second-look', slips.some(({ item }) => outcomes[item]?.look === id)],
    ['unfinished', unreached > 0],
  ];
  const fault = faults.find(([, found]) => found)?.[0] ?? null;
  return { id, chances, right: Math.max(0, chances - unreached - slips.length), slips, fault };
}

/** Grades each competence that the exam tested, in the order in which they first came up. */
export function gradeCompetences(outcomes: readonly ItemOutcome[], waived: readonly MarkRef[] = []): CompetenceGrade[] {
  const isWaived = markMatcher(waived);
  const groups = new Map<string, CriterionGrade[]>();
  for (const [id, own] of byCriterion(outcomes, countsTowardsGrade(outcomes, waived))) {
    const competence = own[0]?.tally.competence ?? '';
    groups.set(competence, [...(groups.get(competence) ?? []), gradeCriterion(id, own, outcomes, isWaived)]);
  }
  return [...groups].map(([id, criteria]) => {
    const chances = sum(criteria.map((each) => each.chances));
    const sound = criteria.every(({ fault }) => fault === null);
    const forgiven = 1 + Math.max(...criteria.map((each) => slipsAllowed(each.chances)));
    const tooManySlips = sound && sum(criteria.map(({ slips }) => slips.length)) > forgiven;
    const right = sum(criteria.map((each) => each.right));
    return { id, criteria, chances, right, tooManySlips, shown: sound && !tooManySlips };
  });
}

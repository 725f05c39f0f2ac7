import { gameForItem, type ExamItem } from '../../engine/exam';
import type { Action } from '../../engine/game';
import type { GameDefinition } from '../../engine/game-definition';
import { checkMarkCount } from '../../engine/limits';
import { replay } from '../../engine/round';
import { ANY_SITUATION, tallyItem } from '../../engine/rubric';
import { secondLook, type DoubtfulCriterion } from '../../engine/second-look';
import type { Exam } from '../exam/exam';
import { COMPETENCE_RULE, gradeCompetences } from './competence';
import type { ItemOutcome } from './item-outcome';

/** The part of an attempt that decides its items and marks. */
export interface AttemptActions {
  readonly exam: Exam;
  readonly seed: string;
  /** The actions of each item begun so far. */
  readonly actions: readonly (readonly Action[])[];
}

/** A dealer who can still pass never needs this many. */
const MAX_SECOND_LOOKS = 40;

export function judgeItem(
  { blueprint, house }: Exam,
  definition: GameDefinition,
  item: ExamItem,
  actions: readonly Action[],
): ItemOutcome {
  const { game, examiner } = definition;
  const kind = { kind: item.kind, quick: item.span !== undefined };
  if (blueprint.grading === undefined) {
    const { complete, marks } = replay(gameForItem(game, item), { ...item, house, actions });
    return { ...kind, complete, marks };
  }
  const { state, tallies } = tallyItem(game, examiner.rubric, house, item, actions);
  return { ...kind, complete: state.complete, marks: state.marks, tallies, ...(item.look && { look: item.look }) };
}

/** What to test again after the paper: each slip that might be a habit, and each step that never came up. */
function criteriaToRecheck(paper: readonly ExamItem[], outcomes: readonly ItemOutcome[]): DoubtfulCriterion[] {
  const tallies = paper.flatMap((origin, i) => (outcomes[i]?.tallies ?? []).map((tally) => ({ ...tally, origin })));
  const criteria = gradeCompetences(outcomes).flatMap((competence) => (competence.shown ? competence.criteria : []));
  return criteria.flatMap(({ id, chances }): DoubtfulCriterion[] => {
    const own = tallies.filter(({ criterion }) => criterion === id);
    if (chances === 0) return own.slice(0, 1).map((tally) => ({ ...tally, duty: undefined }));
    const rightIn = new Map<string, number>();
    for (const each of own)
      rightIn.set(each.situation, (rightIn.get(each.situation) ?? 0) + each.chances - each.slips.length);
    return own.flatMap((tally) => {
      const right = tally.situation === ANY_SITUATION ? 0 : (rightIn.get(tally.situation) ?? 0);
      const looks = Math.min(COMPETENCE_RULE.mostLooks, Math.max(0, COMPETENCE_RULE.rightEnough - right));
      return tally.slips.flatMap(({ duty }) => Array.from({ length: looks }, () => ({ ...tally, duty })));
    });
  });
}

/** One function for each second look. Finding a deal is slow, so it is done only when the function is called. */
function lazySecondLooks(
  { exam, seed }: Pick<AttemptActions, 'exam' | 'seed'>,
  { game, examiner }: GameDefinition,
  paper: readonly ExamItem[],
  outcomes: readonly ItemOutcome[],
): (() => ExamItem)[] {
  const own = outcomes.slice(0, paper.length);
  if (own.length < paper.length || own.some(({ complete }) => !complete)) return [];
  return criteriaToRecheck(paper, own)
    .slice(0, MAX_SECOND_LOOKS)
    .map((criterion, i) => () => secondLook(game, examiner.rubric, exam.house, criterion, `${seed}/look/${i}`));
}

/** The second looks that follow a paper with these outcomes. There are none until all of the paper is done. */
export function secondLooks(
  attempt: Pick<AttemptActions, 'exam' | 'seed'>,
  definition: GameDefinition,
  paper: readonly ExamItem[],
  outcomes: readonly ItemOutcome[],
): ExamItem[] {
  return lazySecondLooks(attempt, definition, paper, outcomes).map((set) => set());
}

/** One item of an attempt with these outcomes, either from its paper or a second look. */
export function itemAt(
  at: number,
  attempt: Pick<AttemptActions, 'exam' | 'seed'>,
  definition: GameDefinition,
  outcomes: readonly ItemOutcome[],
): ExamItem | undefined {
  const paper = definition.examiner.generateItems(attempt.exam.blueprint, attempt.exam.house, attempt.seed);
  return paper[at] ?? lazySecondLooks(attempt, definition, paper, outcomes)[at - paper.length]?.();
}

export interface JudgedAttempt {
  readonly items: readonly ExamItem[];
  readonly outcomes: ItemOutcome[];
}

/** Builds an attempt's paper and second looks, and replays its actions. `amend` may adjust each item's outcome. */
export function judgeAttempt(
  attempt: AttemptActions,
  definition: GameDefinition,
  amend?: (outcome: ItemOutcome, item: number) => ItemOutcome,
): JudgedAttempt {
  const { exam, seed, actions } = attempt;
  let marks = 0;
  const judge = (item: ExamItem, i: number): ItemOutcome => {
    const outcome = judgeItem(exam, definition, item, actions[i] ?? []);
    checkMarkCount((marks += outcome.marks.length));
    return amend?.(outcome, i) ?? outcome;
  };
  const paper = definition.examiner.generateItems(exam.blueprint, exam.house, seed);
  const outcomes = paper.map(judge);
  const looks = secondLooks(attempt, definition, paper, outcomes);
  return {
    items: [...paper, ...looks],
    outcomes: [...outcomes, ...looks.map((item, i) => judge(item, paper.length + i))],
  };
}

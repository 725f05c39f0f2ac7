import { shuffled, type Random } from '../../../engine/random';
import type { Question } from './questions';

/** How many other questions come before a missed one is asked again. */
const GAP = 3;

/** A listening drill under way. It is over when nothing is waiting. */
export interface DrillRun {
  readonly total: number;
  readonly waiting: readonly Question[];
  readonly missed: readonly Question[];
  /** How many were right at the first try, with the words hidden. */
  readonly byEar: number;
  readonly answers: number;
}

export function startRun(questions: readonly Question[]): DrillRun {
  return { total: questions.length, waiting: questions, missed: [], byEar: 0, answers: 0 };
}

export function wasMissed({ missed }: DrillRun, { line }: Question): boolean {
  return missed.some((question) => question.line === line);
}

/** Answers the first question. A missed one comes back with its options in a new order. */
export function answerRun(run: DrillRun, chosen: string, sawWords: boolean, random: Random): DrillRun {
  const [question, ...rest] = run.waiting;
  if (!question) return run;
  const [firstTry, answers] = [!wasMissed(run, question), run.answers + 1];
  if (chosen === question.answer)
    return { ...run, answers, waiting: rest, byEar: run.byEar + Number(firstTry && !sawWords) };
  const again = { ...question, options: shuffled(random, question.options) };
  return {
    ...run,
    answers,
    waiting: [...rest.slice(0, GAP), again, ...rest.slice(GAP)],
    missed: firstTry ? [...run.missed, question] : run.missed,
  };
}

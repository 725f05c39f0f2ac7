import { makeResult, type Attempt } from '../../src/certify/attempt/result';
import { writeExam, type Exam } from '../../src/certify/exam/exam';
import { judgeAttempt } from '../../src/certify/grading/judge-attempt';
import { gameForItem, type Blueprint, type ExamItem } from '../../src/engine/exam';
import type { Action, Move, RoundState } from '../../src/engine/game';
import { perfectAction } from '../../src/engine/round';
import { definition as boBingDefinition } from '../../src/games/bo-bing/definition';
import { definition as paiGowDefinition } from '../../src/games/pai-gow/definition';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { definition as sicBoDefinition } from '../../src/games/sic-bo/definition';

export const PAI_GOW = paiGowDefinition;
export const SIC_BO = sicBoDefinition;
export const BO_BING = boBingDefinition;

/** The audition, with changes. Counts that are given replace all of its own. */
export function examOf(changes: Partial<Blueprint> = {}, definition = PAI_GOW, house: unknown = DEFAULT_HOUSE): Exam {
  const audition = definition.examiner.builtIn('audition', house);
  const none = Object.fromEntries(Object.keys(audition.counts).map((kind) => [kind, 0]));
  const blueprint = { ...audition, ...changes, counts: { ...none, ...(changes.counts ?? audition.counts) } };
  return writeExam({ id: 'exam', name: 'Audition', game: definition.game.id, house, blueprint, purpose: 'certifying' });
}

/** The same as the first release would have made it, graded by the mean. */
export function meanExamOf(
  changes: Partial<Blueprint> = {},
  definition = PAI_GOW,
  house: unknown = DEFAULT_HOUSE,
): Exam {
  const { id, name, game, blueprint } = examOf({ passMark: 80, minutes: 20, ...changes }, definition, house);
  const kinds = definition.examiner.kinds.filter(({ backs }) => !backs);
  const counts = Object.fromEntries(kinds.map((kind) => [kind.id, blueprint.counts[kind.id]]));
  const { incidents, topics, passMark, minutes, failOn, validMonths } = blueprint;
  const mean = { counts, incidents, topics, passMark, minutes, failOn, validMonths };
  return writeExam({ id, name, game, house, blueprint: mean, purpose: 'certifying' });
}

/** Two house-way hands and nothing else. */
export const TINY = examOf({ counts: { hands: 2 }, incidents: [] });

/** Gives a move to make in place of the one due, or nothing to make the right one. */
export type Slipper = (due: Move, item: number, state: RoundState) => Move | undefined;

export function attemptAt(
  exam: Exam,
  seed = 'sitting',
  definition = PAI_GOW,
  slip: Slipper = () => undefined,
): Attempt {
  const deal = (item: ExamItem, i: number) => {
    const game = gameForItem(definition.game, item);
    const taken: Action[] = [];
    let state = game.start(exam.house, item.scenario, item.seed);
    for (let next = perfectAction(game, state); next; next = perfectAction(game, state)) {
      taken.push({ ...(slip(next, i, state) ?? next), at: next.at });
      state = game.step(state, taken.at(-1)!);
      if (taken.length > 2000) throw new Error('The item does not end.');
    }
    return taken;
  };
  const actions = definition.examiner.generateItems(exam.blueprint, exam.house, seed).map(deal);
  const looks = judgeAttempt({ exam, seed, actions }, definition).items.slice(actions.length);
  for (const look of looks) actions.push(deal(look, actions.length));
  const elapsed = actions.reduce((sum, item) => sum + item.at(-1)!.at, 0);
  const candidate = { name: '김민준', badge: '007' };
  return {
    id: `attempt-${seed}`,
    exam,
    seed,
    candidate,
    sitting: 'link',
    startedAt: Date.UTC(2026, 0, 15, 12),
    elapsed,
    actions,
  };
}

export function resultOf(attempt: Attempt, definition = PAI_GOW) {
  return makeResult(attempt, 'finished', attempt.startedAt + attempt.elapsed, definition);
}

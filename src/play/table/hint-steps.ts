import type { Help, Hint, Problem } from '../../engine/hint';
import type { RoundSession } from '../../engine/round-session';
import type { RoundUi } from '../../game-api/round-ui';
import { say } from '../../i18n';
import { coachPhrases } from './coach-line';

/** How far a trainee has come through the hints for what is due. */
export interface HintSteps {
  /** The problem that they last took a hint on, with the hints taken so far. */
  readonly taken: { readonly problem: string; readonly hints: readonly Hint[] } | null;
  /** Null once only Show me is left. */
  readonly next: Pick<Help, 'problem' | 'kind'> | null;
}

type Position = Pick<RoundSession, 'state' | 'draft' | 'help'>;

/** A trainee with no coach can ask for the coach's line, so a duty with nothing to work out still has a hint. */
function problemsFor(roundUi: RoundUi, { state, draft }: Position, coached: boolean): readonly Problem[] {
  if (state.complete) return [];
  const problems = roundUi.table.problems(state, draft);
  if (coached) return problems.filter(({ toldByCoach }) => !toldByCoach);
  if (problems.length > 0) return problems;
  const instruction = roundUi.table.instruct(state, draft);
  return [{ id: instruction.id, hints: [{ kind: 'answer', sentences: coachPhrases(instruction) }], toldByCoach: true }];
}

/** This follows from the help on record, so it starts again with each new duty, and survives a reload. */
export function hintSteps(roundUi: RoundUi, position: Position, coached: boolean): HintSteps {
  const part = roundUi.table.partOf?.(position.state);
  const steps = problemsFor(roundUi, position, coached).flatMap(({ id: name, hints }) => {
    const id = part === undefined ? name : `${part}/${name}`;
    return hints.map((hint) => ({
      problem: id,
      hint,
      taken: position.help.some(({ problem, kind }) => problem === id && kind === hint.kind),
    }));
  });
  const last = steps.findLastIndex(({ taken }) => taken);
  const [problem, next] = [steps[last]?.problem, steps[last + 1]];
  const hints = steps.filter((step) => step.taken && step.problem === problem).map(({ hint }) => hint);
  return {
    taken: problem === undefined ? null : { problem, hints },
    next: next ? { problem: next.problem, kind: next.hint.kind } : null,
  };
}

export function hintText({ sentences }: Hint): string {
  // Chinese puts no space after its own punctuation.
  return sentences
    .map(say)
    .join(' ')
    .replace(/([。？：、]) /g, '$1');
}

/** The rule for a step that the floor has just stopped, where only one rule can be meant. */
export function ruleToRetry(roundUi: RoundUi, { state, draft }: Position): string | undefined {
  const { step } = roundUi.procedure.game.advise(state);
  if (!state.slips.some(({ then, mark }) => then === 'stopped' && mark.step === step)) return undefined;
  const [problem, another] = roundUi.table.problems(state, draft);
  const rule = another ? undefined : problem?.hints.find(({ kind }) => kind === 'rule');
  return rule && hintText(rule);
}

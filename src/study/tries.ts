import type { Course, SkillUse } from '../engine/course';
import type { Game, RoundState } from '../engine/game';
import type { Help } from '../engine/hint';
import { isShift } from '../engine/is-shift';
import type { Round } from '../engine/round';
import { coachingOf, type Evidence, type Try } from './evidence';

function isSameUse(a: SkillUse | null, b: SkillUse | null): boolean {
  return a?.skill === b?.skill && a?.detail === b?.detail;
}

/**
 * The skills that a round tested from action `from`, and how each went. Consecutive actions for one skill are one try.
 */
export function triesIn(game: Game, course: Pick<Course, 'usedAt' | 'missedIn'>, round: Round, from = 0): Try[] {
  const tries: Try[] = [];
  const interrupted = new Set<Try>();
  let running: Try | null = null;
  let state = game.start(round.house, round.scenario, round.seed);
  let since = state.clock;

  for (const [index, action] of round.actions.entries()) {
    const before = state;
    state = game.step(before, action);
    if (index < from || before.complete) {
      since = action.at;
      continue;
    }

    const use = course.usedAt(game.advise(before), round.scenario);
    if (!isSameUse(use, running)) running = null;
    if (!use) since = action.at;
    else if (action.type !== 'wait') {
      if (!running) tries.push((running = { ...use, right: true, ms: 0 }));
      running.ms = (running.ms ?? 0) + Math.max(0, action.at - since);
      since = action.at;
    }

    for (const mark of state.marks.slice(before.marks.length)) {
      const missed = course.missedIn(mark, round.scenario);
      if (!missed) continue;
      // Some mistakes are marked only later. A wrong shuffle, for example, is marked at the first card.
      const blamed = tries.findLast((each) => isSameUse(each, missed));
      if (blamed) blamed.right = false;
      else tries.push({ ...missed, right: false, ms: null });
    }
    if (running && state.slips.some((slip) => slip.then !== 'stands')) interrupted.add(running);
  }
  // After the floor has corrected the dealer, finishing the step proves nothing, even if the mistake was in another
  // skill.
  return tries.filter((each) => !(each.right && interrupted.has(each)));
}

/** The tries in a finished exercise. `skill`, which it was chosen for, always counts, or its review could never be cleared. */
export function withChosenSkill(tries: Try[], skill: string | undefined, { marks, clock }: RoundState): Try[] {
  if (skill === undefined || tries.some((each) => each.skill === skill)) return tries;
  // Its time is that of the whole item, which must not count twice.
  const untimed = tries.map((each) => ({ ...each, ms: null }));
  return [...untimed, { skill, right: marks.length === 0, ms: clock }];
}

/** A round as its learner dealt it. */
interface DealtRound {
  readonly settings: Readonly<Record<string, string>>;
  readonly takenOver?: { readonly action: number } | undefined;
  readonly help?: readonly Help[] | undefined;
}

/** The id of a round's evidence. */
export function evidenceIdOf(round: string): string {
  return `round-${round}`;
}

/** What a round or a shift shows of its dealer's skills. */
export function outcomeOfRound(
  game: Game,
  course: Pick<Course, 'usedAt' | 'missedIn'>,
  round: Round,
  { settings, takenOver, help = [] }: DealtRound,
): Pick<Evidence, 'uses' | 'coached' | 'help'> {
  const tries = triesIn(game, course, round, takenOver?.action);
  return {
    // In a shift the players and the floor interrupt, so its times say nothing of the dealer's pace.
    uses: isShift(round.scenario) ? tries.map((each) => ({ ...each, ms: null })) : tries,
    // Whoever takes a round over has just seen the answer.
    ...coachingOf(settings.mode !== 'practice' || takenOver !== undefined, help),
  };
}

import type { Course, SkillUse } from '../engine/course';
import type { Game } from '../engine/game';
import type { Round } from '../engine/round';
import type { Try } from './evidence';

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

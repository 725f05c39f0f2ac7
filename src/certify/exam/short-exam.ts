import type { Blueprint } from '../../engine/exam';
import type { GameDefinition } from '../../engine/game-definition';
import { InputError } from '../../engine/input-error';
import { MAX_QUICK_ITEMS, MAX_ROUNDS, minutesNeeded, withTimeToMatch } from './exam';

/**
 * Changes how many there are of one kind, with time to match. Whatever needs a round goes with the last round that it
 * could be in: the incidents, and the items that only back up certain rounds.
 */
export function withCount(blueprint: Blueprint, kind: string, count: number, definition: GameDefinition): Blueprint {
  const { kinds } = definition.examiner;
  const counts = { ...blueprint.counts, [kind]: count };
  for (const { id, backs } of kinds)
    if (id in counts && backs?.includes(kind) && backs.every((each) => counts[each] === 0)) counts[id] = 0;
  const hasRounds = kinds.some(({ id, quick, backs }) => !quick && !backs && counts[id] !== 0);
  // A count is out of range for a moment while it is typed. That must not push the time to its limit.
  const most = kinds.find(({ id }) => id === kind)?.quick ? MAX_QUICK_ITEMS : MAX_ROUNDS;
  const inRange = (all: Blueprint['counts']): Blueprint => ({
    ...blueprint,
    counts: { ...all, [kind]: Math.min(most, Math.max(0, all[kind] ?? 0)) },
  });
  const { minutes } = withTimeToMatch(inRange(blueprint.counts), inRange(counts), definition);
  return { ...blueprint, counts, minutes, ...(!hasRounds && { incidents: [] }) };
}

/** The quick items of a recertification, with none of its rounds, and a minute to spare. */
export function quizBlueprint(house: unknown, definition: GameDefinition): Blueprint {
  const { examiner } = definition;
  const quiz = examiner.kinds
    .filter(({ quick }) => !quick)
    .reduce((rest, { id }) => withCount(rest, id, 0, definition), examiner.builtIn('recertification', house));
  return { ...quiz, minutes: minutesNeeded(quiz, definition) + 1 };
}

/** Leaves out each incident that no round has room for. `seed` is the one that the exam will be checked with. */
export function withIncidentsThatFit(
  blueprint: Blueprint,
  house: unknown,
  seed: string,
  definition: GameDefinition,
): Blueprint {
  try {
    definition.examiner.generateItems(blueprint, house, seed);
    return blueprint;
  } catch (error) {
    // Any other fault is reported when the exam is saved.
    if (!(error instanceof InputError) || error.code !== 'noRoomForIncident') return blueprint;
    const incidents = blueprint.incidents.filter((id) => id !== error.facts.incident);
    return withIncidentsThatFit({ ...blueprint, incidents }, house, seed, definition);
  }
}

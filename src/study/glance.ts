import { READ_STACK } from '../engine/stack-reading';
import type { Knowledge } from './knowledge';

const LOOK_MS = { longest: 5000, shortest: 2000, step: 250 };
/** Each colour after the first needs this much more. */
const COLOUR_MS = 500;

/** How long a learner may look at a stack. It shortens with each right answer in a row, and a miss restores it. */
export function lookFor(knowledge: Knowledge, colours: number): number {
  const streak = knowledge.get(READ_STACK)?.streak ?? 0;
  return Math.max(LOOK_MS.shortest, LOOK_MS.longest - streak * LOOK_MS.step) + (colours - 1) * COLOUR_MS;
}

/** An array sorts after every number and string, so this spans whatever follows the learner in a key. */
export function keyRangeOf(learner: string): IDBKeyRange {
  return IDBKeyRange.bound([learner], [learner, []]);
}

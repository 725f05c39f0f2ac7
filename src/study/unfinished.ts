import type { Evidence, Try } from './evidence';

/** Records the misses so far in work that may never be finished. `id` is the id that the finished record will have. */
export function missesSoFar(
  id: string,
  marks: number,
  tries: readonly Try[],
): Pick<Evidence, 'id' | 'partOf' | 'uses'> {
  return { id: `${id}-slip-${marks}`, partOf: id, uses: tries.filter(({ right }) => !right) };
}

/** Leaves out each record of unfinished work that a fuller one has replaced, so that no miss counts twice. */
export function withoutReplaced(evidence: readonly Evidence[]): Evidence[] {
  const ids = new Set(evidence.map(({ id }) => id));
  const latest = new Map(evidence.map(({ id, partOf }) => [partOf, id]));
  return evidence.filter(({ id, partOf }) => partOf === undefined || (!ids.has(partOf) && latest.get(partOf) === id));
}

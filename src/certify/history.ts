import * as v from 'valibot';
import { fingerprintOf } from '../formats/fingerprint';
import { time } from '../formats/time';

/**
 * One entry in a history that is only ever added to. It names the entries that it came after, so two devices' copies
 * merge with nothing lost, and in an order that no clock decides.
 */
export interface HistoryEvent {
  /** It follows from the contents, so the same entry is known again wherever it turns up. */
  readonly id: string;
  readonly after: readonly string[];
  /** One more than the deepest of those. */
  readonly depth: number;
  /** By the device's clock. It is shown, and decides nothing. */
  readonly at: number;
}

export const entryFields = { id: v.string(), after: v.array(v.string()), depth: v.number(), at: time };

export function entryOf<T extends object>(change: T, after: readonly HistoryEvent[], at: number): T & HistoryEvent {
  const depth = after.reduce((deepest, each) => Math.max(deepest, each.depth + 1), 0);
  const entry = { ...change, after: after.map(({ id }) => id).sort(), depth, at };
  return { ...entry, id: fingerprintOf(entry).slice(0, 16) };
}

/** The wanted entries that no other wanted one came after. There are several when devices had not seen each other's. */
export function latest<E extends HistoryEvent, W extends E>(
  history: readonly E[],
  wanted: (entry: E) => entry is W,
): W[];
export function latest<E extends HistoryEvent>(history: readonly E[], wanted: (entry: E) => boolean): E[];
export function latest<E extends HistoryEvent>(history: readonly E[], wanted: (entry: E) => boolean): E[] {
  const followed = new Set<string>();
  const found: E[] = [];
  for (const entry of history.toReversed()) {
    if (!followed.has(entry.id)) {
      if (!wanted(entry)) continue;
      found.push(entry);
    }
    for (const id of entry.after) followed.add(id);
  }
  return found.reverse();
}

/** The history with these changes added, each after all that is there. */
export function append<C extends object>(
  history: readonly (C & HistoryEvent)[],
  changes: readonly C[],
  at: number,
): (C & HistoryEvent)[] {
  const added = [...history];
  let last: HistoryEvent[] = latest(history, () => true);
  for (const change of changes) {
    const entry = entryOf(change, last, at);
    added.push(entry);
    last = [entry];
  }
  return added;
}

/** Every entry once, each after those that it names. The order is the same on every device. */
export function union<E extends HistoryEvent>(histories: readonly (readonly E[])[]): E[] {
  const byId = new Map<string, E>();
  for (const entry of histories.flat()) if (!byId.has(entry.id)) byId.set(entry.id, entry);
  return [...byId.values()].sort((a, b) => a.depth - b.depth || (a.id < b.id ? -1 : 1));
}

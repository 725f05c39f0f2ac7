import * as v from 'valibot';
import { fingerprintOf } from './fingerprint';
import { timeSchema } from './time';

/**
 * One event in a history that is only ever added to. It names the events that it came after, so two devices' copies
 * merge with nothing lost, and in an order that no clock decides.
 */
export interface HistoryEvent {
  /** It follows from the contents, so the same event is known again wherever it turns up. */
  readonly id: string;
  readonly after: readonly string[];
  /** One more than the deepest of those. */
  readonly depth: number;
  /** By the device's clock. It is shown, and decides nothing. */
  readonly at: number;
}

export const eventFields = { id: v.string(), after: v.array(v.string()), depth: v.number(), at: timeSchema };

export function newEvent<T extends object>(change: T, after: readonly HistoryEvent[], at: number): T & HistoryEvent {
  const depth = after.reduce((deepest, each) => Math.max(deepest, each.depth + 1), 0);
  const event = { ...change, after: after.map(({ id }) => id).sort(), depth, at };
  return { ...event, id: fingerprintOf(event).slice(0, 16) };
}

/** The wanted events that no other wanted one came after. There are several when devices had not seen each other's. */
export function latestEvents<E extends HistoryEvent, W extends E>(
  history: readonly E[],
  wanted: (event: E) => event is W,
): W[];
export function latestEvents<E extends HistoryEvent>(history: readonly E[], wanted: (event: E) => boolean): E[];
export function latestEvents<E extends HistoryEvent>(history: readonly E[], wanted: (event: E) => boolean): E[] {
  const followed = new Set<string>();
  const found: E[] = [];
  for (const event of history.toReversed()) {
    if (!followed.has(event.id)) {
      if (!wanted(event)) continue;
      found.push(event);
    }
    for (const id of event.after) followed.add(id);
  }
  return found.reverse();
}

/** The history with these changes added, each after all that is there. */
export function appendEvents<C extends object>(
  history: readonly (C & HistoryEvent)[],
  changes: readonly C[],
  at: number,
): (C & HistoryEvent)[] {
  const added = [...history];
  let last: HistoryEvent[] = latestEvents(history, () => true);
  for (const change of changes) {
    const event = newEvent(change, last, at);
    added.push(event);
    last = [event];
  }
  return added;
}

/** Every event once, each after those that it names. The order is the same on every device. */
export function mergeHistories<E extends HistoryEvent>(histories: readonly (readonly E[])[]): E[] {
  const byId = new Map<string, E>();
  for (const event of histories.flat()) if (!byId.has(event.id)) byId.set(event.id, event);
  return [...byId.values()].sort((a, b) => a.depth - b.depth || (a.id < b.id ? -1 : 1));
}

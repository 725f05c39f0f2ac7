import * as v from 'valibot';
import { fingerprintOf } from './fingerprint';
import { timeSchema } from './time';

/**
 * One event in an append-only history. It lists the events that it came after, so the copies on two devices can be
 * merged without loss, in an order that does not depend on their clocks.
 */
export interface HistoryEvent {
  /** A hash of the contents, so the same event has the same id on every device. */
  readonly id: string;
  readonly after: readonly string[];
  /** One more than the greatest depth among the events in `after`. */
  readonly depth: number;
  /** By the device's clock. It is only for display, and is never used for ordering. */
  readonly at: number;
}

export const eventFields = { id: v.string(), after: v.array(v.string()), depth: v.number(), at: timeSchema };

export function newEvent<T extends object>(change: T, after: readonly HistoryEvent[], at: number): T & HistoryEvent {
  const depth = after.reduce((deepest, each) => Math.max(deepest, each.depth + 1), 0);
  const event = { ...change, after: after.map(({ id }) => id).sort(), depth, at };
  return { ...event, id: fingerprintOf(event).slice(0, 16) };
}

/**
 * The matching events that no other matching event came after. There are several if devices added them independently.
 */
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

/** The history with these changes added after all of its events. */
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

/** Every event once, each after the events that it lists. The order is the same on every device. */
export function mergeHistories<E extends HistoryEvent>(histories: readonly (readonly E[])[]): E[] {
  const byId = new Map<string, E>();
  for (const event of histories.flat()) if (!byId.has(event.id)) byId.set(event.id, event);
  return [...byId.values()].sort((a, b) => a.depth - b.depth || (a.id < b.id ? -1 : 1));
}

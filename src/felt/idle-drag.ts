import type { Move, RoundState } from '../engine/game';

/** A drag that has ended. */
export interface Drag {
  /** The id of the thing that it began on. */
  readonly thing: string | undefined;
  /** Whether a gesture followed it. */
  readonly handled: boolean;
  /** The thing's own words for a drag that made no move. */
  readonly note?: string;
}

/** A drag that did nothing, and why. */
export interface IdleDrag {
  /**
   * `bare`: it began on nothing. `fixed`: it began on a thing that cannot be dragged. `missed`: it made no move.
   * `unchanged`: it made a move that has no effect now.
   */
  readonly why: 'bare' | 'fixed' | 'missed' | 'unchanged';
  /** The id of the thing that it began on. */
  readonly thing: string | undefined;
  readonly note?: string;
}

interface Moment {
  readonly state: RoundState;
  readonly move: Move | undefined;
  readonly draft: unknown;
}

/** These fields change at every move, even one with no effect. An excerpt's `whole` repeats the rest of its state. */
const BOOKKEEPING = ['actions', 'clock', 'wakeAt', 'slips', 'said', 'whole', 'since'];

function changed(before: RoundState, after: RoundState): boolean {
  const earlier = new Map<string, unknown>(Object.entries(before));
  const differs = ([name, value]: [string, unknown]): boolean =>
    !BOOKKEEPING.includes(name) &&
    value !== earlier.get(name) &&
    JSON.stringify(value) !== JSON.stringify(earlier.get(name));
  return after.slips.length + after.said.length > 0 || Object.entries(after).some(differs);
}

/** Undefined when the drag between these two moments did something. */
export function idleDrag({ thing, handled, note }: Drag, before: Moment, after: Moment): IdleDrag | undefined {
  if (JSON.stringify(before.draft) !== JSON.stringify(after.draft)) return undefined;
  if (after.move !== before.move && after.move?.type !== 'wait') {
    return changed(before.state, after.state) ? undefined : { why: 'unchanged', thing };
  }
  return { why: handled ? 'missed' : thing === undefined ? 'bare' : 'fixed', thing, ...(note && { note }) };
}

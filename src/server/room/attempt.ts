import { InputError } from '../../engine/input-error';
import { validate } from '../../formats/json';
import { sameJson } from '../../formats/same-json';
import { ApiError } from '../../school/api/route';
import { SILENCE_MS, withGap, type Gap } from '../../school/room/gaps';
import type { EndedBy } from '../../school/room/routes';
import { MAX_MOVES_AT_ONCE, type Delivery, type ExamMove, type Standing } from '../../school/room/tablet-routes';
import type { Tables } from '../database/tables';
import { judgeMoves, type JudgedMoves } from './judged-moves';

export type AttemptRow = Tables['room_attempts'];

/** How far a tablet's clock may be from the school's. It is no more than `verifyResult` allows. */
const LEEWAY_MS = 5000;

export const CLOSED: Standing = { stage: 'closed', accepted: 0, elapsed: 0, seed: null };

export function elapsedAt({ started_at }: AttemptRow, now: number): number {
  return Math.max(0, now - (started_at ?? now));
}

export function isOver({ stage }: AttemptRow): boolean {
  return stage === 'ended' || stage === 'filed';
}

export function gapsOf({ gaps }: Pick<AttemptRow, 'gaps'>): Gap[] {
  return JSON.parse(gaps) as Gap[];
}

export function standingOf(attempt: AttemptRow, tablet: string, now: number): Standing {
  if (attempt.tablet !== tablet && !isOver(attempt))
    return { ...CLOSED, stage: attempt.asking_tablet === tablet ? 'asking' : 'elsewhere' };
  const { stage, moves, seed } = attempt;
  return { stage, accepted: moves, elapsed: elapsedAt(attempt, now), seed: stage === 'running' ? seed : null };
}

function lastSeen(attempt: AttemptRow): number {
  return elapsedAt(attempt, attempt.seen_at ?? 0);
}

function noteGap(attempt: AttemptRow, gap: Gap): AttemptRow {
  return { ...attempt, gaps: JSON.stringify(withGap(gapsOf(attempt), gap)) };
}

export function started(attempt: AttemptRow, now: number): AttemptRow {
  return { ...attempt, stage: 'running', started_at: now };
}

export function swappedTo(attempt: AttemptRow, tablet: string, now: number): AttemptRow {
  const swapped = { ...attempt, tablet, asking_tablet: null, seen_at: now };
  if (attempt.stage !== 'running') return swapped;
  return noteGap(swapped, { kind: 'swapped', from: lastSeen(attempt), to: elapsedAt(attempt, now), moves: 0 });
}

function endedAfter(attempt: AttemptRow, elapsed: number, by: EndedBy): AttemptRow {
  return {
    ...attempt,
    stage: 'ended',
    asking_tablet: null,
    elapsed: Math.min(elapsed, attempt.time_limit),
    ended_by: by,
  };
}

/** Ends an attempt without its tablet's word. Moves that the tablet has not sent are lost, and a gap says so. */
export function cutShort(attempt: AttemptRow, now: number, by: EndedBy): AttemptRow {
  const [from, to] = [lastSeen(attempt), Math.min(elapsedAt(attempt, now), attempt.time_limit)];
  const ended = endedAfter(attempt, to, by);
  return elapsedAt(attempt, now) - from > SILENCE_MS && from < to
    ? noteGap(ended, { kind: 'lost', from, to, moves: 0 })
    : ended;
}

/** The moves of a delivery that the school does not have yet. The others must be as they were the first time. */
function newMoves({ paper, moves: known }: JudgedMoves, { from, moves }: Delivery, elapsed: number): ExamMove[] {
  let latest = known.at(-1)?.time ?? 0;
  return moves.flatMap(({ item, time, action: given }, i) => {
    const action = validate(paper.definition.actionSchema, given);
    const before = known[from + i];
    if (before && (before.item !== item || !sameJson(before.action, action))) throw new ApiError(409, 'moveChanged');
    if (before) return [];
    latest = Math.max(latest, Math.min(time, elapsed));
    return { item, time: latest, action };
  });
}

/** A candidate who has finished an item of the paper is already looking at the next. */
function itemInHand({ item, state, paper }: JudgedMoves): number {
  return state.complete && item + 1 < paper.items.length ? item + 1 : item;
}

interface Delivered {
  readonly attempt: AttemptRow;
  readonly judged: JudgedMoves;
}

/** What a delivery from its own tablet makes of a running attempt. Throws an InputError, and then none of it counts. */
export function deliver({ attempt: before, judged: sofar }: Delivered, delivery: Delivery, now: number): Delivered {
  if (delivery.from > before.moves) return { attempt: before, judged: sofar };
  const limit = before.time_limit;
  const elapsed = elapsedAt(before, now);
  if (delivery.moves.some(({ time }) => time > limit)) throw new InputError('moveAfterTime');
  const added = newMoves(sofar, delivery, Math.min(elapsed, limit));
  const judged = added.length > 0 ? judgeMoves(sofar, added) : sofar;
  if (judged.tableTime > limit + LEEWAY_MS) throw new InputError('moveAfterTime');
  if (added.length > 0 && judged.tableTime > elapsed + LEEWAY_MS) throw new ApiError(409, 'moveAheadOfClock');

  const seen_at = Math.max(now, before.seen_at ?? 0);
  let attempt: AttemptRow = { ...before, seen_at, moves: judged.moves.length, item: itemInHand(judged) };
  // Only the tablet says when a move was made. So any move that did not arrive at once, and in time, leaves a gap.
  const timeIsUp = elapsed > limit + LEEWAY_MS;
  const from = Math.min(lastSeen(before), added[0]?.time ?? elapsed);
  if (elapsed - from > SILENCE_MS || (timeIsUp && added.length > 0))
    attempt = noteGap(attempt, { kind: 'away', from, to: elapsed, moves: added.length });

  const { end } = delivery;
  if (end !== undefined && delivery.from + delivery.moves.length === attempt.moves)
    return { attempt: endedAfter(attempt, Math.min(end, elapsed + LEEWAY_MS), 'candidate'), judged };
  // Once the time is up, a tablet hands in all that it has, and that is its last word.
  const mayHaveMore = delivery.moves.length === MAX_MOVES_AT_ONCE;
  return { attempt: timeIsUp && !mayHaveMore ? endedAfter(attempt, limit, 'candidate') : attempt, judged };
}

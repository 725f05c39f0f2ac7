import * as v from 'valibot';
import type { Result } from '../../certify/attempt/result';
import type { Exam } from '../../certify/exam/exam';
import type { Identity } from '../../certify/people/identity';
import type { ResultStatus } from '../../certify/records/certification';
import type { Action } from '../../engine/game';
import { integerSchema } from '../../engine/integer-schema';
import { MAX_ACTIONS } from '../../engine/limits';
import { DAY_MS } from '../../formats/day';
import { KB, LEARNERS, route } from '../api/route';
import { idSchema } from '../api/session';

export const MAX_MOVES_AT_ONCE = 200;
const MAX_ITEM = 1000;

/** `ended` lasts until the result has been made and filed. */
export type Stage = 'waiting' | 'admitted' | 'running' | 'ended' | 'filed';

/** An action in an exam. Its place in the attempt's list of moves is its number. */
export interface ExamMove {
  /** Second looks follow the paper's items. */
  readonly item: number;
  /** Milliseconds from the start of the attempt. */
  readonly time: number;
  readonly action: Action;
}

/** The actions of each item, as an attempt holds them. */
export function actionsOf(moves: readonly ExamMove[]): Action[][] {
  const lists = Array.from({ length: (moves.at(-1)?.item ?? -1) + 1 }, (): Action[] => []);
  for (const { item, action } of moves) lists[item]?.push(action);
  return lists;
}

/** Where an attempt stands, as one tablet is told. */
export interface Standing {
  /** `elsewhere`: another tablet has the seat. `asking`: this one has asked to take its place. */
  readonly stage: Stage | 'elsewhere' | 'asking' | 'closed';
  /** How many moves are on the school's disk. */
  readonly accepted: number;
  /** Milliseconds from the start, by the school's clock. */
  readonly elapsed: number;
  /** It is given only while the attempt is running, and only to the tablet that has the seat. */
  readonly seed: string | null;
}

export interface Seat extends Standing {
  readonly exam: Exam;
  readonly candidate: Identity;
  /** The accepted moves, while the attempt is running on this tablet. */
  readonly moves: readonly ExamMove[];
  /** Null until it is filed, and again if it is deleted. */
  readonly result: Result | null;
  /** What has come of the result, such as a sign-off. */
  readonly status: ResultStatus | null;
}

// The sitting is named in the body. These two are the busiest routes, and the learner's own attempt needs no other check.

export const takeSeat = route({
  method: 'POST',
  path: '/api/people/:person/seat',
  summary: 'Takes a learner’s seat at a sitting, and fetches the exam, the moves so far, or the result.',
  roles: LEARNERS,
  /** With `ask`, a tablet asks the supervisor to let it take the place of another. */
  body: v.object({ sitting: idSchema, ask: v.optional(v.boolean(), false) }),
}).returns<Seat>();

const timeSchema = integerSchema(0, DAY_MS);
/** The exam's game checks the action. */
const moveSchema = v.object({ item: integerSchema(0, MAX_ITEM), time: timeSchema, action: v.unknown() });

const deliverySchema = v.object({
  sitting: idSchema,
  /** The number of the first move. If the school has fewer than that, it takes none, and its reply says so. */
  from: integerSchema(0, MAX_ACTIONS),
  moves: v.pipe(v.array(moveSchema), v.maxLength(MAX_MOVES_AT_ONCE)),
  /** When the attempt stopped on the tablet, if these are its last moves. */
  end: v.optional(timeSchema),
});

export type Delivery = v.InferOutput<typeof deliverySchema>;

export const sendMoves = route({
  method: 'POST',
  path: '/api/people/:person/moves',
  summary:
    'Adds moves to a learner’s attempt, or with none shows that the tablet is there. Sending twice changes nothing.',
  roles: LEARNERS,
  body: deliverySchema,
  limit: 256 * KB,
}).returns<Standing>();

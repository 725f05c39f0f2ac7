import type { EndedBy } from '../../../school/room/routes';
import type { Stage } from '../../../school/room/tablet-routes';

export interface RoomTables {
  sittings: {
    id: string;
    group_id: string | null;
    /** A copy of the `Exam`, so that editing or deleting it changes no sitting. */
    exam: string;
    name: string;
    opened_by: string;
    opened_at: number;
    started_at: number | null;
    ended_at: number | null;
  };
  /** One for each person at a sitting. It is written at every move, so it is kept small. */
  room_attempts: {
    id: string;
    sitting_id: string;
    person_id: string;
    stage: Stage;
    /** The session of the one tablet that may add moves, and of one that asks to take its place. */
    tablet: string;
    asking_tablet: string | null;
    seed: string;
    time_limit: number;
    paper_length: number;
    started_at: number | null;
    seen_at: number | null;
    /** How many there are, and the item that they have reached. */
    moves: number;
    item: number;
    /** A list of `Gap`. */
    gaps: string;
    /** The time that it took, once it has ended. */
    elapsed: number | null;
    ended_by: EndedBy | null;
    result_id: string | null;
  };
  /** The items that an attempt's seed gives. They are slow to make, so that is done before the start. */
  room_papers: { attempt_id: string; person_id: string; items: string };
  /** The new moves of one request, from number `first`. They and the paper are removed once the result holds them. */
  room_moves: { attempt_id: string; person_id: string; first: number; moves: string };
}

export const ROOM_TABLES = [
  'sittings',
  'room_attempts',
  'room_papers',
  'room_moves',
] as const satisfies (keyof RoomTables)[];

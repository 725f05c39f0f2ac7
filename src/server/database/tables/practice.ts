import type { WorkKind } from '../../../school/practice/work-kind';
import type { PracticeRecord } from '../../../school/practice/routes';

type Flag = 0 | 1;

export interface PracticeTables {
  /** Its row is locked while a batch is added, so one person's records commit in the order of their numbers. */
  practice_people: { person_id: string; records: number; last_at: number };
  /** What the tablets sent, as it came. The tables below follow from it. */
  practice_records: {
    person_id: string;
    kind: PracticeRecord['kind'];
    id: string;
    /** Counts one person's records from 1. */
    seq: number;
    received_at: number;
    record: string;
  };
  /** One exercise, round, shift or mock exam, by the best record of it that the school has. */
  practice_work: {
    person_id: string;
    /** The id of its evidence. */
    id: string;
    game: string;
    kind: WorkKind;
    /** The id of the lesson, of the drill, or of the round's record. */
    subject: string;
    /** The index of a lesson's exercise. */
    item: number | null;
    finished: Flag;
    /** The server replayed it. Otherwise it is as the tablet reported it, and has no score. */
    judged: Flag;
    /** A lesson's exercise was passed, or other work had no slip. With `last`, the lesson is done. */
    passed: Flag;
    last: Flag;
    coached: Flag;
    /** A round of the whole game, dealt from its start. */
    whole: Flag;
    score: number | null;
    marks: number;
    seed: string | null;
    /** A short fingerprint of the house that it was dealt in. */
    house: string | null;
    /** A round's settings, without the house. */
    settings: string | null;
    /** The skills that it tested. */
    skills: string;
    /** Table time. */
    ms: number;
    /** From the `SchoolStamp` of its finished evidence, which homework is counted by. */
    heard: number | null;
    house_key: string | null;
    /** By the tablet's clock. */
    at: number;
    received_at: number;
    /** The school's best estimate of when it was done. */
    done_at: number;
  };
  /** Each mark of judged work, and each miss of reported work. */
  practice_marks: {
    person_id: string;
    work_id: string;
    position: number;
    game: string;
    /** Null for a slip that shows no lack of any skill. */
    skill: string | null;
    /** A `Mark`, or `{ question }` for a wrong answer. Null in other reported work. */
    mark: string | null;
    done_at: number;
  };
  /** One person's running totals in one skill or one lesson. */
  practice_totals: {
    person_id: string;
    game: string;
    kind: 'skill' | 'lesson';
    subject: string;
    /** For a skill, its rows in `practice_marks`. */
    misses: number;
    /** The latest tries, oldest first: a list of `RecentTry`. */
    recent: string;
    /** How many of those, at the end, were wrong. */
    run: number;
    last_at: number;
  };
  /** Each group's latest round for the whole room. */
  room_rounds: {
    id: string;
    group_id: string;
    game: string;
    seed: string;
    /** Those of its link. */
    settings: string;
    started_at: number;
    /** It ends by itself at this time. 0 once the instructor has ended it. */
    ends_at: number;
  };
}

export const PRACTICE_TABLES = [
  'practice_people',
  'practice_records',
  'practice_work',
  'practice_marks',
  'practice_totals',
  'room_rounds',
] as const satisfies (keyof PracticeTables)[];

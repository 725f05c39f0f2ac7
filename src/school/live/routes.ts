import * as v from 'valibot';
import type { Span } from '../../engine/excerpt';
import type { Mark } from '../../engine/mark';
import type { Day } from '../../formats/day';
import { route, STAFF, TEACHERS } from '../api/route';
import { idSchema } from '../api/session';
import type { Question } from '../practice/question-record';
import type { WorkKind } from '../practice/work-kind';

/** A learner is stuck on a skill or a lesson after this many wrong tries in a row, the latest within `STUCK_DAYS`. */
export const STUCK_AFTER = 3;
export const STUCK_DAYS = 7;
/** How many of the latest slips, or of the latest rounds, a list holds. */
export const MOST_LISTED = 200;
export const REPORT_DAYS = 28;

/** A time in milliseconds. The instructor's browser knows when their day and their week began. Left out, it is all time. */
const sinceSchema = v.optional(v.pipe(v.string(), v.regex(/^\d{1,15}$/)));

export interface Stuck {
  readonly game: string;
  readonly kind: 'skill' | 'lesson';
  readonly subject: string;
  /** The wrong tries in a row. It counts no further than 10. */
  readonly run: number;
}

export interface Presence {
  /** They have a tablet that is signed in. */
  readonly joined: boolean;
  /** The path of the screen that they have open now. Null if they are away. */
  readonly activity: string | null;
}

export interface ClassMember extends Presence {
  readonly id: string;
  readonly name: string;
  readonly badge: string;
  readonly lastPractised: number | null;
  /** The worst first. */
  readonly stuck: readonly Stuck[];
}

export interface MissedSkill {
  readonly game: string;
  readonly skill: string;
  readonly misses: number;
  readonly learners: number;
}

/** Homework that drills one skill or repeats a lesson, and is not yet due. */
export interface SetDrill {
  readonly assignment: string;
  readonly game: string;
  readonly skill: string;
  /** Null for a lesson. */
  readonly items: number | null;
  readonly due: Day;
  /** Null for the whole group. */
  readonly person: string | null;
}

export interface LiveClass {
  /** The server's clock. */
  readonly now: number;
  readonly members: readonly ClassMember[];
  /** The skill that most learners have missed comes first. */
  readonly missed: readonly MissedSkill[];
  readonly hasHomework: boolean;
  readonly roomRoundOpen: boolean;
  readonly drills: readonly SetDrill[];
}

export const liveClass = route({
  method: 'GET',
  path: '/api/groups/:group/class',
  summary: 'Says who in a group is working, who is stuck, and which skills they miss most.',
  roles: STAFF,
  query: v.object({ since: sinceSchema }),
}).returns<LiveClass>();

/** Where a slip can be replayed. */
export interface SlipPlace {
  readonly person: string;
  readonly work: string;
  /** Its index among the work's marks. */
  readonly position: number;
}

export interface ListedSlip extends SlipPlace {
  readonly name: string;
  readonly kind: WorkKind;
  readonly doneAt: number;
  /** Null if the tablet only reported the miss. There is then nothing to replay. */
  readonly mark: Mark | null;
  /** For a wrong answer in a lesson. */
  readonly question?: Question;
}

export const slipsInSkill = route({
  method: 'GET',
  path: '/api/groups/:group/class/slips',
  summary: 'Lists a group’s latest slips in one skill.',
  roles: STAFF,
  query: v.object({ game: idSchema, skill: idSchema, since: sinceSchema, person: v.optional(idSchema) }),
}).returns<{ readonly slips: readonly ListedSlip[]; readonly drills: readonly SetDrill[] }>();

export interface JudgedRound {
  readonly work: string;
  readonly game: string;
  readonly settings: Readonly<Record<string, string>>;
  readonly coached: boolean;
  /** Null for a shift. */
  readonly score: number | null;
  readonly marks: number;
  readonly doneAt: number;
}

export interface WeakSkill extends Pick<Stuck, 'game' | 'subject'> {
  /** Of its latest tries, how many there were and how many were right. */
  readonly tries: number;
  readonly right: number;
}

export interface LearnerReport extends ClassMember {
  readonly now: number;
  readonly group: string | null;
  /** Their practice in each quarter of an hour, which adds up to whole days in any time zone. */
  readonly quarters: readonly {
    readonly at: number;
    readonly kind: WorkKind;
    readonly count: number;
    readonly slips: number;
  }[];
  /** Those that they have begun. */
  readonly lessons: readonly {
    readonly game: string;
    readonly lesson: string;
    readonly done: boolean;
    readonly wrongAnswers: number;
  }[];
  /** The worst first. */
  readonly weak: readonly WeakSkill[];
  /** The latest first. */
  readonly rounds: readonly JudgedRound[];
  readonly drills: readonly SetDrill[];
}

export const learnerReport = route({
  method: 'GET',
  path: '/api/people/:person/report',
  summary: 'Gives one learner’s practice by day, their lessons, weak skills and rounds.',
  roles: STAFF,
}).returns<LearnerReport>();

export interface WorkReplay {
  readonly name: string;
  readonly kind: WorkKind;
  /** A round file. Null for an exercise that needs no table, such as reading a stack. */
  readonly file: unknown;
  readonly game: string;
  /** The part of the round that an exercise deals. */
  readonly span: Span | null;
  /** The server's own. */
  readonly marks: readonly Mark[];
}

export const workReplay = route({
  method: 'GET',
  path: '/api/people/:person/replay',
  summary: 'Gives one round, shift or exercise of a learner’s, with the marks that the server gave it.',
  roles: STAFF,
  query: v.object({ work: v.pipe(v.string(), v.maxLength(200)) }),
}).returns<WorkReplay>();

const roomChoiceSchema = v.object({
  game: idSchema,
  mode: v.picklist(['guided', 'practice']),
  /** A value of the game's choice `extent`. */
  extent: v.optional(idSchema, 'full'),
});

export type RoomChoice = v.InferOutput<typeof roomChoiceSchema>;

export interface RoomResults extends RoomChoice {
  readonly id: string;
  readonly startedAt: number;
  readonly ended: boolean;
  /** `dealt` is their first finished try. */
  readonly members: readonly (Presence & {
    readonly id: string;
    readonly name: string;
    readonly dealt: Pick<JudgedRound, 'work' | 'score' | 'marks'> | null;
  })[];
  /** Each kind of slip, with one example. The one that most learners made comes first. */
  readonly slips: readonly (SlipPlace & { readonly mark: Mark; readonly learners: number })[];
}

export const roomResults = route({
  method: 'GET',
  path: '/api/groups/:group/room-round',
  summary: 'Says how a group’s latest round for the whole room is going, or how it went.',
  roles: STAFF,
}).returns<RoomResults | null>();

export const startRoomRound = route({
  method: 'POST',
  path: '/api/groups/:group/room-round',
  summary: 'Deals one round to a whole group, from one seed, in the group’s house.',
  roles: TEACHERS,
  body: roomChoiceSchema,
}).returns<{ readonly id: string }>();

export const endRoomRound = route({
  method: 'POST',
  path: '/api/groups/:group/room-round/end',
  summary: 'Stops offering a round for the whole room.',
  roles: TEACHERS,
  body: v.object({ id: idSchema }),
}).returns<null>();

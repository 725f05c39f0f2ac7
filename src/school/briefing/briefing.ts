import * as v from 'valibot';
import type { Language } from '../../i18n/languages';
import { LEARNERS, route } from '../api/route';
import type { HomeworkBriefing } from '../homework/briefing';
import type { RoomRound } from '../live/briefing';
import type { SittingBriefing } from '../room/briefing';

export const MAX_ACTIVITY_LENGTH = 200;

/** All that a learner's tablet needs to know from the school. */
export interface Briefing {
  readonly person: { readonly id: string; readonly name: string; readonly badge: string; readonly language: Language };
  readonly group: { readonly id: string; readonly name: string } | null;
  readonly schoolName: string;
  /** It changes when the school is restored from a backup. The tablet then sends all of its records again. */
  readonly epoch: string;
  /** The server's clock. */
  readonly now: number;
  readonly homework: HomeworkBriefing;
  readonly roomRound: RoomRound | null;
  readonly sitting: SittingBriefing | null;
}

export const checkIn = route({
  method: 'POST',
  path: '/api/people/:person/check-in',
  summary: 'Tells the school which screen a learner has open, and fetches their homework and what the room is doing.',
  roles: LEARNERS,
  /** `activity` is the screen's path, such as `lesson/shuffle`. It is null while the page is hidden. */
  body: v.object({ activity: v.nullable(v.pipe(v.string(), v.maxLength(MAX_ACTIVITY_LENGTH))) }),
}).returns<Briefing>();

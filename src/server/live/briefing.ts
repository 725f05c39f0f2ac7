import type { RoomRound } from '../../school/live/briefing';
import type { LearnerCaller } from '../http/caller';
import type { School } from '../http/school';

export async function roomRoundFor(school: School, learner: LearnerCaller): Promise<RoomRound | null> {
  return null;
}

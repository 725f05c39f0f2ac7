import type { SittingBriefing } from '../../school/room/briefing';
import type { LearnerCaller } from '../http/caller';
import type { School } from '../http/school';

export async function sittingFor(school: School, learner: LearnerCaller): Promise<SittingBriefing | null> {
  return null;
}

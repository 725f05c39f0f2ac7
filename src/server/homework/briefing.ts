import type { HomeworkBriefing } from '../../school/homework/briefing';
import type { LearnerCaller } from '../http/caller';
import type { School } from '../http/school';

export async function homeworkFor(school: School, learner: LearnerCaller): Promise<HomeworkBriefing> {
  return null;
}

export type HomeworkBriefing = null;

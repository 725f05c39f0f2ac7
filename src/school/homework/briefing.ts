/** It keeps a check-in small. When the version changes, the tablet calls `learnerHomework` and keeps the answer. */
export interface HomeworkBriefing {
  readonly version: string;
}

export const roomRefusal = {
  sittingOpen: '这个小组已有一场开放的考试：“{{name}}”。请先结束那一场。',
  sittingEnded: '本场考试已结束。',
  sittingStarted: '这场考试已经开始。',
  nobodyAdmitted: '请先准许至少一人入场。',
  noTabletWaiting: '只有设备停在等候页面的人才能入场。',
  noSwapAsked: '那台设备没有申请接替。',
  attemptNotRunning: '这名考生的考试不在进行中。',
  moveChanged: '学校在这个位置已有另一个动作。动作不能更改。',
  moveOutOfTurn: '有一个动作属于已结束或尚未开始的题目。',
  moveAfterTime: '有一个动作是在时间结束后做的。',
  moveAheadOfClock: '这台设备的时间比学校的时钟快。稍后会重试。',
};

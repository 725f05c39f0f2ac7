export const practiceRefusal = {
  practiceUnfinished: '学校回放时，这一局或这道练习没有进行到结束。',
  practiceNotInCourse: '学校的课程里没有这道练习。请刷新页面，获取最新版本。',
  practiceUnreadable: '这条练习结果已损坏，或来自比学校更新的版本。',
  practiceNotJudged: '学校无法回放这条记录。',
  noReplay: '学校只有这次练习的结果，无法回放。',
  roomRoundUnderWay: '这个班已有一局在进行。请先结束那一局。',
  noSuchExtent: '这个游戏没有这种长度的一局。',
};

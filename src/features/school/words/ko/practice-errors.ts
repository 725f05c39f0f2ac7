export const practiceRefusal = {
  practiceUnfinished: '학교에서 다시 재생해 보니 이 라운드나 연습이 끝까지 진행되지 않습니다.',
  practiceNotInCourse: '학교의 과정에는 이 연습이 없습니다. 페이지를 새로 고쳐 최신 버전을 받으세요.',
  practiceUnreadable: '이 연습 결과는 손상되었거나 학교보다 새 버전에서 만든 것입니다.',
  practiceNotJudged: '학교에서 이 기록을 다시 재생하지 못했습니다.',
  noReplay: '학교에는 이 연습의 결과만 있어서 다시 볼 수 없습니다.',
  roomRoundUnderWay: '이 반에는 이미 진행 중인 라운드가 있습니다. 먼저 그 라운드를 끝내세요.',
  noSuchExtent: '이 게임에는 그런 길이의 라운드가 없습니다.',
};

export const roomRefusal = {
  sittingOpen: '이 그룹에는 이미 “{{name}}” 회차가 열려 있습니다. 그 회차를 먼저 끝내세요.',
  sittingEnded: '이 회차는 끝났습니다.',
  sittingStarted: '이 시험은 이미 시작되었습니다.',
  nobodyAdmitted: '먼저 한 명 이상 입실을 승인하세요.',
  noTabletWaiting: '기기가 대기 화면에 있는 사람만 입실할 수 있습니다.',
  noSwapAsked: '그 기기는 교체를 요청하고 있지 않습니다.',
  attemptNotRunning: '진행 중인 응시가 아닙니다.',
  moveChanged: '학교에는 이 순서에 이미 다른 동작이 있습니다. 동작은 바꿀 수 없습니다.',
  moveOutOfTurn: '이미 끝났거나 아직 시작하지 않은 문항의 동작이 있습니다.',
  moveAfterTime: '시간이 끝난 뒤에 한 동작이 있습니다.',
  moveAheadOfClock: '이 기기의 시간이 학교 시계보다 앞서 있습니다. 다시 시도합니다.',
};

export const roomLog = {
  kind: {
    sittingOpened: '“{{exam}}” 회차를 열었습니다.',
    sittingStarted: '“{{exam}}” 시험을 시작했습니다. 응시자: {{number}}명.',
    latecomerAdmitted: '“{{exam}}” 시험에 늦게 온 사람을 입실시키고 시험을 시작했습니다.',
    tabletSwapped: '“{{exam}}” 응시를 다른 기기로 옮겼습니다.',
    attemptEnded: '“{{exam}}” 응시 하나를 끝냈습니다.',
    sittingEnded: '“{{exam}}” 회차를 끝냈습니다. 진행 중이던 응시: {{number}}건.',
  },
  name: {
    sittingOpened: '회차 열기',
    sittingStarted: '회차 시작',
    latecomerAdmitted: '지각자 입실',
    tabletSwapped: '기기 교체',
    attemptEnded: '응시 종료',
    sittingEnded: '회차 종료',
  },
};

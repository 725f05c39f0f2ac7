export const exam = {
  exam: {
    kind: { round: '전체 라운드', winners: '이긴 칸 찾기', payouts: '페이' },
    task: {
      round: '라운드를 끝까지 진행하고 정산하세요.',
      winners: '이 주사위로 이기는 칸을 모두 고르세요.',
      payouts: '이긴 벳에 페이하세요.',
    },
    incident: {
      'unpaid-winner': '페이하지 않은 벳',
      'over-limit': '리밋 초과 벳',
      'late-bet': '마감 후 벳',
      'bad-throw': '겹치거나 기운 주사위',
      'void-request': '노 다이스 후 요청',
      triple: '트리플',
    },
    blueprint: { audition: '오디션', recertification: '재인증' },
  },
};

export const ideas = {
  idea: {
    game: '다이사이에서는 딜러가 주사위 3개를 흔들고, 플레이어는 결과에 벳을 겁니다. 벳은 종류마다 테이블의 정해진 칸에 놓습니다.',
  },
  question: {
    size: {
      ask: '이 주사위를 무엇이라고 발표합니까?',
      why_triple: '세 눈이 모두 같으므로 소도 대도 아닙니다.',
      why: '합은 {{total}}이고 세 눈이 모두 같지는 않습니다.',
    },
    parity: { ask: '이 주사위로 이기는 벳은 무엇입니까?', why: '홀수는 {{odd}}개, 짝수는 {{even}}개입니다.' },
    fraction: {
      ask: '{{bet, money}} 벳이 {{odds}} 대 {{per}} 배당으로 이겼습니다. 얼마를 페이합니까?',
      right: '{{win, money}}',
      wrong: '{{withBet, money}}',
      other: '{{undivided, money}}',
      why: '{{bet, money}} ÷ {{per}} × {{odds}} = {{win, money}}입니다.',
    },
    lid: {
      ask: '아직 페이하지 않은 승자가 있습니다. 먼저 무엇을 합니까?',
      right: '그 승자에게 페이합니다',
      wrong: '뚜껑을 덮습니다',
      why: '모든 벳을 페이할 때까지 주사위가 보여야 합니다.',
    },
    late: {
      ask: '벨이 울린 직후에 플레이어가 벳을 놓습니다. 어떻게 합니까?',
      right: '벳을 거절합니다',
      wrong: '그대로 둡니다',
      why: '벨이 울리면 베팅은 마감됩니다.',
    },
    odds: {
      ask: '$10 벳이 8 대 1로 이겼습니다. 얼마를 페이합니까?',
      right: '$80',
      wrong: '$70',
      other: '$90',
      why: '10 곱하기 8은 80이고, 벳은 그 자리에 둡니다.',
    },
  },
};

export const classroom = {
  sheet: {
    how: {
      winners: '이 주사위로 이기는 칸을 모두 쓰세요.',
      payout: '모두 이긴 벳입니다. 원래 벳을 뺀 페이 금액을 쓰세요.',
    },
    layout: {
      standard: '레이아웃에는 소, 대, 합계, 싱글, 두 숫자, 더블, 트리플, 애니 트리플이 있습니다.',
      macau:
        '$t(sicBo.sheet.layout.standard) 홀, 짝, 페어와 싱글, 세 숫자, 그리고 1-2-3-4, 2-3-4-5, 2-3-5-6, 3-4-5-6 중 셋도 있습니다.',
      own: '레이아웃의 벳: {{bets, word(in: sicBo.bet)}}.',
    },
    winners: {
      ask: '어느 칸이 이깁니까?',
      sizes: '합계로',
      numbers: '주사위 하나로',
      groups: '둘이나 셋으로',
      why_small: '{{sum}} = {{total}}. 소는 4~10입니다. 나머지 칸은 주사위 눈에서 나옵니다.',
      why_big: '{{sum}} = {{total}}. 대는 11~17입니다. 나머지 칸은 주사위 눈에서 나옵니다.',
      why_triple: '{{sum}} = {{total}}. 트리플이므로 다음 벳은 집니다: {{beaten, word(in: sicBo.spot)}}.',
      why: '{{sum}} = {{total}}. 각 칸은 주사위 눈에서 나옵니다.',
      none: '없음',
    },
    payout: {
      ask: '$t(sicBo.spot.{{kind}})에 {{bet, money}} 벳. 레이아웃의 배당은 {{odds}} 대 {{per}}입니다.',
      ask_single:
        '$t(sicBo.spot.{{kind}})에 {{bet, money}} 벳. 레이아웃의 배당은 하나면 {{odds}} 대 {{per}}, 둘이면 {{twice}} 대 {{twicePer}}, 셋이면 {{thrice}} 대 {{thricePer}}입니다.',
      why_fraction: '{{bet, money}} ÷ {{per}} × {{odds}} = {{win, money}}.',
      blank: '페이',
      answer: '{{win, money}}',
      shows_other: '그 숫자가 나온 주사위는 {{count}}개입니다.',
      why: '{{bet, money}} × {{odds}} = {{win, money}}.',
    },
  },
};

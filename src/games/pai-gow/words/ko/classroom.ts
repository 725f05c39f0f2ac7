export const classroom = {
  sheet: {
    how: {
      count:
        '당신이 딜러입니다. 첫 핸드를 받는 자리에 동그라미를 치세요. 점선 자리는 빈자리입니다. 검은 자리가 없으면 딜러가 뱅커입니다.',
      dice: '뚜껑을 열었을 때 옆에서 본 주사위입니다. 해야 할 콜을 쓰세요.',
      'house-way':
        '각 핸드를 하우스 웨이로 세팅하세요. 로우로 가는 두 장에 동그라미를 치세요. 별이 있는 카드는 조커입니다.',
      results:
        '플레이어의 핸드를 딜러의 핸드와 비교하세요. 테이크, 푸시, 페이 중 하나를 쓰세요. 별이 있는 카드는 조커입니다.',
      commission: '커미션과, 커미션을 뺀 페이를 쓰세요. 커미션은 {{rounding, word(in: paiGow.rate)}}입니다.',
      'bank-net':
        '플레이어가 뱅커였고 모든 벳의 정산이 끝났습니다. 뱅커가 낼 커미션을 쓰세요. 커미션은 {{rounding, word(in: paiGow.rate)}}입니다.',
      fortune: '각 포춘 벳을 정산하세요. 페이 금액이나 “테이크”를 쓰세요. 별이 있는 카드는 조커입니다.',
    },
    variant: '게임: {{name}}.',
    dealer: '딜러',
    player: '플레이어',
    answer: '답',
    pay: '페이',
    sum: '{{sum, money}}',
    count: {
      ask: '첫 핸드는 누가 받습니까?',
      ask_machine: '머신의 숫자는 {{number}}입니다. 첫 핸드는 누가 받습니까?',
      seat: '{{seat}} 자리',
      banker: '뱅커: {{seat}}',
      map: '딜러의 왼쪽부터 A~F 자리. 뱅커: {{banker}}. 빈자리: {{empty, list}}.',
      why: '{{from, word(in: paiGow.banker)}}를 1로 하여 {{direction, word(in: paiGow.direction)}}으로 {{number}}까지 셉니다. 빈자리와 딜러도 셉니다.',
    },
    dice: {
      ask: '무엇이라고 콜합니까?',
      blank: '콜',
      number: '합계: {{number}}',
      flat: '주사위 셋이 모두 평평하게 놓였습니다. {{sum}} = {{number}}.',
      bad: '{{lie, word(in: paiGow.lie)}}. 이 주사위는 무효입니다.',
    },
    set: {
      ask: '로우로 가는 두 장은?',
    },
    result: {
      ask: '테이크, 푸시, 페이 중 무엇입니까?',
      take: '테이크',
      tie: '푸시',
      pay: '페이',
      why: '{{reason, word(in: paiGow.reason)}}.',
    },
    commission: {
      ask: '{{bet, money}} 벳이 이겼습니다.',
      blank: '커미션',
      answer: '커미션 {{commission, money}}, 페이 {{pay, money}}',
      why: '{{on, money}}의 {{percent}}%는 {{commission, money}}입니다.',
      why_rounded:
        '{{on, money}}의 {{percent}}%는 {{exact}}입니다. 이 하우스의 끝수 처리로 {{commission, money}}입니다.',
      less: '{{bet, money}} − {{commission, money}} = {{pay, money}}.',
    },
    net: {
      ask_whole: '풀에 있는 금액은 {{pool, money}}입니다. 뱅커가 넣은 돈은 없습니다.',
      why_whole: '풀 전체가 순이익입니다.',
      ask: '풀에 있는 금액은 {{pool, money}}입니다. 뱅커가 이긴 벳에 페이하려고 넣은 금액은 {{paidIn, money}}입니다.',
      why: '순이익은 {{pool, money}} − {{paidIn, money}} = {{net, money}}입니다.',
    },
    fortune: {
      ask: '포춘 벳은 {{bet, money}}입니다.',
      pay: '페이 {{sum, money}}',
      wins: '7장의 최고 핸드: {{reason, word(in: paiGow.fortuneHand)}}. {{bet, money}} × {{odds, grouped}} = {{win, money}}.',
      loses: '7장의 최고 핸드: {{reason, word(in: paiGow.fortuneHand)}}. 이 벳은 집니다.',
    },
  },
};

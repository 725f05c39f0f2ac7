export const hints = {
  hint: {
    call: {
      ask: '4가 몇 개 나왔나요? 같은 눈이 네 개 이상인가요, 아니면 여섯 개가 모두 다른가요?',
      fours: '이번에는 4의 개수만 봅니다. 한 개는 일수, 두 개는 이거, 세 개는 삼홍이고, 없으면 꽝입니다.',
      rare: '4가 네 개이거나 같은 눈이 다섯 개 이상이면 장원입니다. 1~6이 하나씩이면 대당, 4가 아닌 같은 눈이 네 개면 사진입니다.',
    },
    empty: {
      ask: '플레이어가 던졌나요? 주사위 여섯 개가 모두 그릇 안에 있나요?',
      rule: '주사위 여섯 개가 모두 그릇 안에 있어야 유효합니다. 주사위가 나갔거나 차례를 걸렀으면 그렇게 콜합니다.',
    },
    award: {
      ask: '이 족보의 이름은 무엇이고 누가 던졌나요? 추가로 받는 것이 있나요?',
      rule: '던진 사람은 재고가 있는 한 족보와 이름이 같은 상품을 받습니다.',
    },
    challenge: {
      ask: '각 플레이어의 장원은 어떤 종류인가요? 어느 쪽이 더 높나요?',
      rule: '높은 순서: {{grades, word(in: boBing.grade)}}. 같은 종류끼리는 나머지 주사위의 합으로, 같은 눈 여섯 개는 그 눈으로 정합니다. 같으면 보유자가 지킵니다. {{rules, word(in: boBing.second)}}',
      rule_customs:
        '높은 순서: {{grades, word(in: boBing.grade)}}. {{five, word(in: boBing.tie)}} {{six, word(in: boBing.tie)}} $t(boBing.tie.four) 같으면 보유자가 지킵니다. {{rules, word(in: boBing.second)}}',
    },
    count: {
      ask: '주사위의 합은 얼마인가요? 누가 던졌나요?',
      rule: '던진 사람을 1로 하여 그 수만큼 {{rules, word(in: boBing.direction)}}으로 셉니다.',
    },
  },
  likely: {
    onlyFours: '4만 센 것 같습니다. 다른 주사위도 보세요.',
  },
};

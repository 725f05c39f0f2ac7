export const classroom = {
  sheet: {
    how: {
      name: '던진 주사위마다 콜을 쓰세요. 상이 없으면 “꽝”이라고 쓰세요.',
      higher: '문제마다 한 게임에서 나온 장원이 순서대로 있습니다. 마지막 것이 방금 던진 것입니다.',
    },
    player: '{{player}}번',
    name: {
      ask: '무엇이라고 콜합니까?',
      blank: '콜',
      why: '주사위는 {{name, word(in: boBing.means)}}입니다.',
    },
    higher: {
      ask: '{{holder}}번이 장원을 갖고 있었습니다. 지금은 누구 것입니까?',
      blank: '플레이어',
      equal: '같은 높이로는 장원을 빼앗지 못합니다.',
      alike: '같은 종류끼리는 나머지 주사위의 합으로 정합니다.',
      'alike_six-alike': '여섯 개가 같은 것끼리는 높은 숫자가 이깁니다.',
      grade: '이 종류가 유효한 다른 것들보다 높습니다.',
    },
  },
};

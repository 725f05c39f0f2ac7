export const ideas = {
  idea: {
    game: '보빙에서는 플레이어가 차례로 주사위 6개를 그릇에 던지고, 눈에 따라 상을 받습니다. 여러분은 심판입니다.',
  },
  question: {
    name: '이 눈의 이름은 무엇입니까?',
    nameWhy: '{{name, word(in: boBing.means)}}입니다.',
    higherWhy: '더 높은 눈은 {{winner, word(in: boBing.grade)}}입니다.',
    higher: '더 높은 눈을 탭하세요.',
  },
};

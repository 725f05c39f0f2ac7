export const thumb = {
  needTwo: '로우에 놓을 2장을 탭하세요',
  player: '플레이어',
  dealer: '딜러(나)',
  bet: '벳 {{bet, money}}',
  paid: '페이 {{paid, money}}',
  take: '테이크',
  you: '나',
  empty: '빈자리',
  pickStack: '먼저 나갈 스택을 탭하세요.',
  pickPlace: '첫 핸드를 받을 자리를 탭하세요.',
};

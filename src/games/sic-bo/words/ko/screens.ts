import { RESULT } from './terms';

export const screens = {
  speaker: { dealer: '딜러', floor: '플로어', player: '플레이어 {{number}}' },
  nudge: { reason: '결과까지 진행할 수 있습니다. 이제 테이크와 페이도 해 보세요.', label: '전체 라운드 딜하기' },
  detail: {
    faces: '주사위',
    saidFaces: '발표',
    keyed: '입력',
    missed: '놓친 칸: {{names, list}}.',
    extra: '잘못 고른 칸: {{names, list}}.',
  },
  procedure: {
    tab: '절차',
    scoring:
      '라운드는 100점에서 시작합니다. 경미한 실수는 {{minor}}점, 중대한 실수는 {{major}}점, 치명적 실수는 {{critical}}점 감점입니다.',
  },
  gestures: {
    tab: '제스처',
    lid: { name: '뚜껑', how: '드래그해 돔에 덮거나 여세요. 걸쇠는 탭해 잠그거나 풉니다.' },
    shake: { name: '흔들기', how: '핸들이나 전동 셰이커 버튼을 누를 횟수만큼 탭하세요.' },
    spot: { name: '배당과 리밋', how: '각 칸이나 그 줄 옆에 적혀 있습니다. 칸을 탭하면 이름이 나옵니다.' },
    refuse: {
      name: '벳 거절',
      how: '건너편 플레이어 쪽으로 밀어내세요. 플레이어의 요청에는 허용과 거절 버튼이 따로 있습니다.',
    },
    bell: { name: '벨과 콜', how: '벨을 탭하세요. 말로 하는 콜은 콜 바에 있습니다.' },
    result: { name: '결과', how: '발표나 주사위를 탭해 눈, 합계, 콜을 고르세요. 그다음 입력을 탭해 눈을 넣으세요.' },
    take: { name: '테이크', how: '벳을 랙으로 드래그하세요.' },
    pay: {
      name: '페이',
      how: '랙의 칩을 탭한 뒤 더미를 벳으로 드래그하세요. 칩을 하나씩 벳으로 드래그하고 페이를 탭해도 됩니다. ×10은 더미를 10배로 합니다.',
    },
    finish: { name: '라운드 종료', how: '소등을 탭하세요.' },
    point: { name: '이기는 칸 고르기', how: '칸을 탭해 고르거나 해제한 뒤 확인을 탭하세요.' },
    keyboard: {
      name: '드래그 없이',
      how: '뚜껑이나 벳을 탭하면 메뉴가 나옵니다. 키보드에서는 화살표로 이동하고 Enter로 조작합니다.',
    },
  },
  bets: {
    tab: '벳',
    about:
      '배당은 “대 1”이며 이기면 벳도 그대로 가집니다. 경우의 수는 216가지 기준입니다. 에지는 장기적으로 벳에서 하우스가 가져가는 비율입니다.',
    about_fraction:
      '따로 적지 않은 배당은 “대 1”이며 이기면 벳도 그대로 가집니다. 경우의 수는 216가지 기준입니다. 에지는 장기적으로 벳에서 하우스가 가져가는 비율입니다.',
    aboutTotals: '특정 합계에 건 벳은 트리플이어도 이깁니다.',
    bet: '벳',
    odds: '배당',
    ways: '경우',
    limit: '리밋',
    edge: '에지',
    percent: '{{percent}}%',
  },
};

export const line = {
  'small-big': { name: '소, 대', wins: '합계 4~10, 또는 11~17. 트리플은 제외.' },
  'odd-even': { name: '홀, 짝', wins: '합계가 홀수, 또는 짝수. 트리플은 제외.' },
  single: { name: '싱글', wins: '그 눈이 1개, 2개, 3개 나올 때. 배당은 각각 다릅니다.' },
  double: { name: '더블', wins: '그 눈이 2개나 3개 나올 때.' },
  two: { name: '두 숫자', wins: '둘 다 나올 때. 한 번만 페이합니다.' },
  triple: { name: '트리플', wins: '셋 모두 그 눈일 때.' },
  'any-triple': { name: '애니 트리플', wins: '세 눈이 모두 같을 때.' },
  'pair-single': { name: '페어와 싱글', wins: '2-2-5처럼 정확히 그 눈일 때.' },
  three: { name: '세 숫자', wins: '1-2-6처럼 정확히 그 눈일 때.' },
  four: { name: '넷 중 셋', wins: '네 숫자 중 서로 다른 셋이 나올 때.' },
  'all-odd-even': { name: '모두 홀, 모두 짝', wins: '세 눈이 모두 홀수, 또는 모두 짝수일 때. 트리플도 포함.' },
  'two-odd-even': { name: '홀 둘, 짝 둘', wins: '홀수 둘과 짝수 하나, 또는 짝수 둘과 홀수 하나일 때.' },
  totals: { name: '합계', wins: '주사위의 합이 그 수일 때. 트리플도 포함.' },
  total: { name: '합계 {{total}}', wins: '합계가 {{total}}일 때. 트리플도 포함.' },
};

export const cost = {
  sum_over: '하우스가 {{sum, money}} 손해 볼 뻔했습니다.',
  sum_short: '플레이어가 {{sum, money}} 손해 볼 뻔했습니다.',
  atStake: '받으면 안 되는 {{sum, money}} 벳이 플레이될 뻔했습니다.',
};

export const player = {
  how: '칩을 고르고 칸을 탭해 베팅하세요. 길게 누르거나 우클릭하면 하나를 뺍니다.',
  spin: '흔들기',
  're-bet': '리벳',
  clear: '비우기',
  remove: '칩 빼기',
  removing: '칩 빼는 중',
  refill: '{{sum, money}}까지 충전',
  off: '{{label}}, 사용 불가',
  chip: '{{chip, money}} 칩',
  chip_picked: '{{chip, money}} 칩, 선택됨',
  staked_down: '{{spot}}. 내 벳: {{sum, money}}',
  staked_won: '{{spot}}. 내 벳 {{sum, money}}, {{win, money}} 획득',
  balance: '잔액 {{sum, money}}',
  onLayout: '베팅액 {{sum, money}}',
  refused: { limit: '리밋을 넘습니다.', balance: '잔액이 부족합니다.' },
  rounded: '페이는 가장 작은 칩 단위로 내림했습니다.',
  outcome_up: `${RESULT}. 이번 판은 {{sum, money}} 이익입니다.`,
  outcome_even: `${RESULT}. 이번 판은 본전입니다.`,
  outcome_down: `${RESULT}. 이번 판은 {{sum, money}} 손실입니다.`,
};

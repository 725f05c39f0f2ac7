import { RESULT, SPOT } from './terms';

function words(title: string, did: string, due: string, why: string): Record<string, string> {
  return { title, did, due, why };
}

export const mark = {
  'winner-unpaid': {
    ...words(
      '페이 누락',
      '이긴 벳에 페이하지 않고 라운드를 끝냈습니다.',
      `먼저 ${SPOT}에 {{win, money}} 페이하세요.`,
      '주사위를 덮거나 불을 끄면 이겼다는 증거가 없어집니다.',
    ),
    did_old: '지난 라운드의 이긴 벳에 페이하지 않고 넘어갔습니다.',
  },
  'clasp-open': words(
    '걸쇠 열림',
    '걸쇠가 풀린 채 흔들었습니다.',
    '먼저 양쪽 걸쇠를 잠그세요.',
    '뚜껑이 들려 주사위가 보일 수 있습니다.',
  ),
  'shaken-uncovered': words(
    '덮지 않고 흔듦',
    '뚜껑이 열린 채 흔들려 했습니다.',
    '뚜껑을 덮고 잠근 뒤에만 흔드세요.',
    '흔든 뒤에 베팅하므로 누구도 주사위를 보면 안 됩니다.',
  ),
  'too-few-presses': {
    title: '누르기 부족',
    did_other: '핸들을 {{count}}번 눌렀습니다.',
    due: '연속 3번 누르세요.',
    why: '거의 움직이지 않은 주사위는 지난 결과로 짐작할 수 있습니다.',
  },
  'opened-early': words(
    '너무 이른 베팅 시작',
    '흔들기 전에 베팅을 콜했습니다.',
    '먼저 덮고 흔드세요.',
    '흔들기가 특정 벳에 유리하지 않도록 베팅 전에 주사위를 확정합니다.',
  ),
  'over-limit': words(
    '리밋 초과 벳',
    '리밋을 넘은 벳을 둔 채 마감했습니다.',
    `${SPOT}의 {{sum, money}} 벳을 거절하세요. 리밋은 {{limit, money}}입니다.`,
    '배당이 높으면 조금만 넘어도 페이가 크게 늘어납니다.',
  ),
  'void-rule': {
    title: '무효 라운드 후 판정 오류',
    did_allowed: '벳 {{asks, word(in: sicBo.asks)}} 요청을 허용했습니다.',
    did_refused: '벳 {{asks, word(in: sicBo.asks)}} 요청을 거절했습니다.',
    did_ignored: '플레이어가 벳 변경을 요청하는데 진행했습니다.',
    due: '{{rule, word(in: sicBo.voidRule)}}',
    why: '이 하우스는 무효 라운드 후의 벳에 마카오의 {{rule}}년 규칙을 적용합니다.',
  },
  'no-bell': words(
    '벨 누락',
    '벨을 울리지 않고 오픈하려 했습니다.',
    '벨을 울린 뒤 “오픈”을 콜하세요.',
    '벨이 울린 뒤에는 벳을 놓거나 바꿀 수 없습니다.',
  ),
  'call-missed': {
    title: '콜 누락',
    did_opening: '콜 없이 뚜껑을 열었습니다.',
    did_result: '발표하지 않고 눈을 입력했습니다.',
    due_opening: '먼저 “오픈”을 콜하세요.',
    due_result: `먼저 발표하세요. ${RESULT}.`,
    why: '콜을 해야 플레이어와 플로어가 게임을 따라가며 확인할 수 있습니다.',
  },
  'late-bet': words(
    '레이트 벳 허용',
    '벨 뒤에 놓인 벳을 두고 진행했습니다.',
    `${SPOT}의 {{sum, money}} 벳을 거절하세요.`,
    '벨 뒤에는 누군가 주사위를 엿봤을 수 있습니다.',
  ),
  'shaken-again': words(
    '벳이 놓인 채 흔듦',
    '레이아웃에 벳이 있는데 다시 흔들려 했습니다.',
    '주사위를 그대로 두세요. 무효 라운드만 다시 흔듭니다.',
    '플레이어는 이미 뚜껑 아래 있는 주사위에 베팅했습니다.',
  ),
  'lid-early': words(
    '베팅 전에 뚜껑을 엶',
    '베팅 전에 뚜껑을 열려 했습니다.',
    '먼저 베팅을 열고, 벨을 울리고, 오픈을 콜하세요.',
    '주사위가 보이면 아무도 베팅할 수 없습니다.',
  ),
  'bad-throw-read': {
    title: '노 다이스 콜 누락',
    did_result: '이 주사위로 결과를 냈습니다.',
    did_settle: '이 주사위로 정산을 시작했습니다.',
    did_cover: '콜 없이 주사위를 덮으려 했습니다.',
    due: '{{lie, word(in: sicBo.lie)}}. “노 다이스”를 콜하세요.',
    why: '셋 모두 평평해야 유효하며, 무효인 이유는 테이블에 알려야 합니다.',
  },
  'good-throw-voided': words(
    '유효한 주사위를 무효 처리',
    '셋 모두 평평한데 “노 다이스”를 콜했습니다.',
    `유효합니다. ${RESULT}.`,
    '유효한 주사위를 무효로 하면 이긴 사람 모두의 승리를 빼앗습니다.',
  ),
  'wrong-announcement': words(
    '발표 오류',
    '발표한 내용은 {{saidFaces, list}}: {{saidTotal}}, {{saidSize, word(in: sicBo.size)}}입니다.',
    `결과는 ${RESULT}입니다.`,
    '소는 4~10, 대는 11~17입니다. 세 눈이 같으면 소도 대도 아닌 트리플입니다.',
  ),
  'wrong-key': words(
    '입력 오류',
    '입력한 눈은 {{keyed, list}}입니다.',
    '주사위는 {{faces, list}}입니다.',
    '불은 입력대로 켜지고 모든 벳은 불을 보고 정산합니다.',
  ),
  'settled-early': {
    ...words(
      '결과 미입력',
      '결과를 입력하기 전에 정산하려 했습니다.',
      '먼저 주사위를 오픈해 발표하고 입력하세요.',
      '칩이 움직이기 전에 불로 이긴 벳을 모두에게 보입니다.',
    ),
    did_cover: '결과를 입력하기 전에 주사위를 덮으려 했습니다.',
  },
  'winner-taken': words(
    '이긴 벳 테이크',
    `${SPOT}의 벳을 테이크했습니다.`,
    '{{faces, list}}에서는 이깁니다. 그대로 두고 {{win, money}} 페이하세요.',
    '불 꺼진 칸의 벳만 집니다.',
  ),
  'loser-left': words(
    '진 벳 방치',
    '진 벳을 레이아웃에 둔 채 라운드를 끝냈습니다.',
    `${SPOT}의 {{bet, money}} 벳을 테이크하세요.`,
    '남겨진 진 벳은 플레이어에게 돌아가거나 공짜로 다시 플레이됩니다.',
  ),
  'paid-early': words(
    '정리 전에 페이',
    `${SPOT}에 진 벳이 남았는데 페이했습니다.`,
    '먼저 진 벳을 모두 테이크하세요.',
    '정리해 두면 진 벳이 불 켜진 칸으로 옮겨지거나 잘못 페이될 수 없습니다.',
  ),
  'loser-paid': {
    ...words(
      '진 벳에 페이',
      `${SPOT}의 벳에 페이했습니다.`,
      '{{faces, list}}에서는 집니다. 테이크하세요.',
      '불 켜진 칸의 벳에만 페이합니다.',
    ),
    due_triple: '트리플이면 합계와 상관없이 소, 대, 홀, 짝이 집니다. 테이크하세요.',
  },
  'wrong-pay': words(
    '페이 오류',
    `${SPOT}의 {{bet, money}} 벳에 {{sum, money}} 페이했습니다.`,
    '{{faces, list}}에서 배당은 {{odds}} 대 1입니다: {{win, money}}.',
    '페이는 벳 × 배당이며 벳은 그대로 둡니다. 싱글의 배당은 그 눈이 나온 개수에 따릅니다.',
  ),
  'wrong-winners': words(
    '이기는 칸 오류',
    '놓친 칸: {{missedCount}}. 잘못 고른 칸: {{extraCount}}.',
    '{{faces, list}}에서는 {{dueCount}}칸이 이깁니다.',
    '대소, 합계, 페어와 트리플, 두 숫자, 싱글 순으로 줄마다 보세요.',
  ),
  'needless-call': {
    title: '불필요한 콜',
    'did_place-bets': '마감한 뒤에 베팅을 콜했습니다.',
    did_opening: '오픈할 것이 없는데 오픈을 콜했습니다.',
    did_void: '판정할 주사위가 없는데 “노 다이스”를 콜했습니다.',
    did_bell: '베팅을 열기 전에 벨을 울렸습니다.',
    did_result: '읽을 주사위가 없는데 결과를 냈습니다.',
    did_refuse: `${SPOT}의 정상적인 벳을 거절했습니다.`,
    due: '라운드를 계속하세요.',
    why: '이유 없는 콜은 게임을 지연시키고 플레이어를 혼란스럽게 합니다.',
  },
};

const NONE_OWED = '지금 줄 상품은 없습니다.';
const LEFT = '장원을 옮기지 않고 진행했습니다.';
const SHARING_WHY =
  '모두 던진 뒤 남은 상품을 한 사람에 하나씩, 좋은 것부터 합계가 높은 순으로 줍니다. 동점이면 먼저 던진 쪽이 이기며, 보유자 없는 장원은 첫 번째 상품으로 칩니다.';
const CUSTOMS_WHY =
  '먼저 족보 종류를 비교하세요. {{five, word(in: boBing.tie)}} {{six, word(in: boBing.tie)}} $t(boBing.tie.four) 같으면 가져가지 못합니다. {{rules, word(in: boBing.second)}}';
const OPEN_WHY =
  '보유자가 있는 장원은 그대로 둡니다. 보유자가 없으면 모두 던진 뒤 최고 합계에 주며, 동점이면 먼저 던진 쪽이 이깁니다.';

export const mark = {
  'started-early': {
    title: '너무 이른 시작',
    did: '빈자리가 있는데 주사위를 주었습니다.',
    due: '12명이 모두 앉을 때까지 기다리세요.',
    why: '대회에서는 모두의 차례 수가 같아야 합니다.',
  },
  'wrong-starter': {
    title: '선 오류',
    did: '첫 차례를 {{player}}번에게 주었습니다.',
    did_eldest: '선 정하는 주사위를 {{player}}번에게 주었습니다.',
    due: '{{total}}번째는 {{due}}번 플레이어입니다.',
    due_eldest: '최연장자인 {{due}}번이 던집니다.',
    why: '던진 사람을 1로 {{rules, word(in: boBing.direction)}}으로 셉니다. 차례가 빠를수록 남은 상품이 많습니다.',
    why_eldest: '관습상 최연장자가 던져 선을 정합니다.',
  },
  'wrong-turn': {
    title: '차례 오류',
    did: '주사위를 {{player}}번에게 주었습니다.',
    due: '{{due}}번 차례입니다.',
    why: '주사위는 {{rules, word(in: boBing.direction)}}으로 돕니다. {{skips, word(in: boBing.skips)}}',
    'why_throw-off': '동점이면 먼저 던진 쪽이 이기므로 결정전은 선부터 합니다.',
  },
  'call-missed': {
    title: '콜 누락',
    did: '콜하지 않고 진행했습니다.',
    due: '{{faces, list}} 눈은 {{name, word(in: boBing.means)}}입니다.',
    why: '콜을 해야 주사위를 집기 전에 모두가 확인할 수 있습니다.',
  },
  'wrong-call': {
    title: '콜 오류',
    did: '“{{call, word(in: boBing.call)}}” 콜을 했습니다.',
    due: '{{faces, list}} 눈은 {{name, word(in: boBing.means)}}입니다.',
    why: '해당하는 가장 높은 족보로 치므로 4를 세기 전에 같은 눈 네 개 이상이나 1~6을 찾으세요.',
    why_good: '6개를 모두 던져 모두 그릇 안에 있으면 꽝이어도 유효합니다.',
  },
  'void-missed': {
    title: '무효·건너뛴 차례 콜 누락',
    did: '이번 차례에 일어난 일을 바르게 콜하지 않았습니다.',
    due_void: '주사위가 그릇 밖에 있어 무효입니다. “주사위 아웃”을 콜하세요.',
    due_missed: '던지지 않았습니다. “차례 거름”을 콜하세요.',
    why: '6개를 모두 던져 모두 그릇 안에 있어야 유효합니다.',
  },
  'wrong-prize': {
    title: '상품 오류',
    did: '{{player}}번에게 {{prize, word(in: boBing.prize)}}을 주었습니다.',
    due: '{{duePlayer}}번에게 {{duePrize, word(in: boBing.prize)}}을 줘야 합니다.',
    due_none: NONE_OWED,
    why: '재고가 있는 동안 족보의 상품과 규칙이 정한 추가 상품을 받습니다. 잘못 준 상품은 다른 사람이 받지 못하게 됩니다.',
    'due_throw-off-none': NONE_OWED,
    'why_throw-off': SHARING_WHY,
    'why_throw-off-none': SHARING_WHY,
  },
  'prize-missed': {
    title: '상품 누락',
    did: '줄 상품이 남았는데 진행했습니다.',
    due: '{{duePlayer}}번에게 {{duePrize, word(in: boBing.prize)}}을 줘야 합니다.',
    why: '재고가 있는 동안 족보의 상품과 규칙이 정한 추가 상품을 받습니다. 잘못 준 상품은 다른 사람이 받지 못하게 됩니다.',
    'why_throw-off': SHARING_WHY,
  },
  'wrong-holder': {
    title: '장원 보유자 오류',
    did: '장원을 {{player}}번에게 주었습니다.',
    did_left: LEFT,
    due: '$t(boBing.lead.{{lead}})',
    why: '족보 종류를 비교한 뒤 세트 밖의 주사위를 비교하세요. 같은 눈 5개는 여섯째 주사위만, 4가 4개면 나머지 둘의 합을 봅니다. 같으면 가져가지 못합니다. {{rules, word(in: boBing.second)}}',
    why_customs: CUSTOMS_WHY,
    'did_customs-left': LEFT,
    'why_customs-left': CUSTOMS_WHY,
    'did_throw-off-left': LEFT,
    'why_throw-off': OPEN_WHY,
    'why_throw-off-left': OPEN_WHY,
  },
  'wrong-forfeit': {
    title: '잘못된 실격',
    title_missed: '실격 누락',
    did: '{{player}}번을 실격시켰습니다.',
    did_missed: '실격할 플레이어를 두고 진행했습니다.',
    due_traditional: '전통 방식에는 실격이 없습니다.',
    due_tournament: '빈 차례가 3번이 아니라 {{empties}}번입니다.',
    due_missed: '{{player}}번은 세 번째 빈 차례입니다. 자리와 상품을 회수하세요.',
    why: '대회에서는 세 번째 빈 차례에 실격입니다. 주사위 아웃과 던지지 않은 차례는 포함하고, 건너뛴 차례는 포함하지 않습니다.',
  },
  'wrong-end': {
    title: '잘못된 종료',
    title_played: '종료 시점 놓침',
    'title_throw-off': '잘못된 결정전 콜',
    did_played: '주사위를 넘겼습니다.',
    did_ended: '게임을 끝냈습니다.',
    'did_throw-off': '결정전을 콜했습니다.',
    due: '{{why, word(in: boBing.why)}} {{next, word(in: boBing.next)}}',
    why: '한 차례 차이로 장원이 바뀔 수 있습니다. 재고와 보유자를, 대회에서는 바퀴와 시계도 확인하세요.',
    title_six: '종료 시점 놓침',
    did_six: '주사위를 넘겼습니다.',
    why_six: '이 테이블에는 게임을 끝내는 족보가 있습니다. 그릇 안의 주사위를 보세요.',
  },
  'wrong-gift': {
    title: '선물 순서 오류',
    did: '{{player}}번에게 먼저 고르게 했습니다.',
    did_missed: '선물을 고르기 전에 자리를 떴습니다.',
    due: '{{due}}번이 {{prize, word(in: boBing.prize)}}을 먼저 받았으므로 먼저 고릅니다.',
    why: '같은 상도 선물이 다를 수 있어 먼저 받은 사람이 먼저 고릅니다.',
  },
  'wrong-winner': {
    title: '우승자 등록 오류',
    did: '{{player}}번을 등록하러 데려갔습니다.',
    did_early: '게임을 끝내기 전에 우승자를 등록하려 했습니다.',
    due: '우승자는 장원을 보유한 {{due}}번입니다.',
    due_early: '먼저 게임을 끝까지 진행하세요.',
    why: '대회 게임이 끝난 뒤 그 테이블의 장원만 등록합니다.',
  },
  'needless-call': {
    title: '불필요한 콜',
    did: '콜할 주사위가 없는데 “{{call, word(in: boBing.call)}}” 콜을 했습니다.',
    due: '게임을 계속하세요.',
    why: '이유 없는 콜은 플레이어를 혼란스럽게 합니다.',
  },
};

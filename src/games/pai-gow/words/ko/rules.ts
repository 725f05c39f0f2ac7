const HIGHER = '{{higher, word(in: paiGow.rankPlural)}} 페어';
const LOWER = '{{lower, word(in: paiGow.rankPlural)}} 페어';
const PAIRS = `이 하우스에서 ${HIGHER}와 ${LOWER}는`;
const FOUR = '이 하우스에서 {{rank, word(in: paiGow.rankPlural)}} 포카드는';
const WITH_ACE = '싱글에 A나 조커가 있을 때만 유지합니다';
const WITH_KING = '싱글에 K, A, 조커 중 하나가 있을 때만 유지합니다';
const KEEP = '하이에 함께 두고 가장 높은 싱글 2장을 로우에 놓으세요';
const MADE = '싱글에 A도 조커도 없으면 스트레이트나 플러시가 우선입니다. 로우가 가장 좋아지는 것을 쓰세요';

export const rules = {
  rule: {
    'five-aces-kings': '파이브 에이스와 K 페어가 있으면 A는 모두 하이에 두고 K 페어를 로우에 놓습니다.',
    'five-aces': '파이브 에이스는 나머지 2장이 K 페어가 아니면 하이에 3장, 로우에 2장으로 스플릿합니다.',
    'four-aces-split':
      '이 하우스는 A 포카드에 K가 아닌 페어나 트리플이 함께 있으면 스플릿합니다. A 2장을 로우에 놓습니다.',
    'quads-with-pair': '이 포카드는 하이에 유지합니다. 나머지 카드에 로우로 쓸 페어가 있습니다.',
    'quads-keep': '이 하우스는 이 포카드를 하이에 유지하고 가장 높은 싱글 2장을 로우에 놓습니다.',
    'quads-split': '이 하우스는 이 포카드를 스플릿합니다. 2장은 로우에, 2장은 하이에 놓습니다.',
    'two-trips': '트리플이 둘이면 높은 트리플 중 2장을 로우에 놓습니다.',
    'trips-two-pair': '트리플과 투 페어가 있으면 높은 페어를 로우에 놓고 풀하우스를 하이에 둡니다.',
    'full-house-keep': '이 하우스는 풀하우스의 페어가 2이고 로우를 A-K로 할 수 있으면 풀하우스를 하이에 유지합니다.',
    'full-house-split': '이 풀하우스는 스플릿합니다. 스트레이트나 플러시가 되더라도 페어를 로우에 놓습니다.',
    'trips-made':
      '트리플과 스트레이트나 플러시가 있으면 스트레이트나 플러시를 하이에 놓되, 로우가 가장 좋아지는 것을 고릅니다.',
    'three-aces':
      'A 트리플이고 스트레이트도 플러시도 없으면 A 페어를 하이에 둡니다. 남은 A는 가장 높은 싱글과 함께 로우에 놓습니다.',
    trips: '스트레이트도 플러시도 없으면 A 미만의 트리플은 하이에 두고 가장 높은 싱글 2장을 로우에 놓습니다.',
    'three-pair': '쓰리 페어는 스트레이트나 플러시가 되더라도 가장 높은 페어를 로우에 놓습니다.',
    'two-pair-split':
      '이 하우스는 이 투 페어를 스플릿합니다. 스트레이트나 플러시가 되더라도 낮은 페어를 로우에 놓습니다.',
    'two-pair-made': `이 하우스는 이 투 페어를 원래 유지하지만, ${MADE}.`,
    'two-pair-keep': '이 하우스는 이 투 페어를 하이에 유지하고 가장 높은 싱글 2장을 로우에 놓습니다.',
    pair: '원 페어이고 스트레이트도 플러시도 없으면 페어는 하이에 두고 가장 높은 싱글 2장을 로우에 놓습니다.',
    'pair-over-made':
      '10~K 페어와 A가 있을 때, 이 하우스는 로우가 이렇게 약해지는 스트레이트나 플러시를 포기합니다. 페어는 하이에 두고 가장 높은 싱글 2장을 로우에 놓습니다.',
    'pair-made':
      '페어가 깨지든 아니든 스트레이트나 플러시를 하이에 놓습니다. 방법이 여럿이면 로우가 가장 좋은 것을, 같으면 하이가 가장 좋은 것을 고릅니다.',
    'no-pair-made':
      '페어가 없으면 스트레이트나 플러시를 하이에 놓습니다. 방법이 여럿이면 로우가 가장 좋은 것을, 같으면 하이가 가장 좋은 것을 고릅니다.',
    'no-pair':
      '페어, 스트레이트, 플러시가 모두 없으면 가장 높은 카드는 하이에 두고 두 번째와 세 번째로 높은 카드를 로우에 놓습니다.',
  },
  ruleName: {
    'five-aces-kings': '파이브 에이스와 K 페어',
    'five-aces': '파이브 에이스',
    'four-aces-split': 'A 포카드와 페어, 스플릿',
    'quads-with-pair': '포카드와 페어',
    'quads-keep': '포카드, 유지',
    'quads-split': '포카드, 스플릿',
    'two-trips': '트리플 둘',
    'trips-two-pair': '트리플과 투 페어',
    'full-house-keep': '풀하우스, 유지',
    'full-house-split': '풀하우스, 스플릿',
    'trips-made': '트리플이 있는 스트레이트·플러시',
    'three-aces': 'A 트리플',
    trips: '트리플',
    'three-pair': '쓰리 페어',
    'two-pair-split': '투 페어, 스플릿',
    'two-pair-made': '투 페어보다 스트레이트·플러시 우선',
    'two-pair-keep': '투 페어, 유지',
    pair: '원 페어',
    'pair-over-made': '스트레이트·플러시보다 높은 페어 우선',
    'pair-made': '원 페어가 있는 스트레이트·플러시',
    'no-pair-made': '페어 없는 스트레이트·플러시',
    'no-pair': '노 페어',
    exception: '예외 “{{exception}}”',
  },
  exception: {
    explain:
      '이 하우스에는 이런 {{shape, word(in: paiGow.exception.shape)}} 핸드에 쓰는 자체 규칙 “{{name}}” 항목이 있습니다. 로우: {{low, word(in: paiGow.exception.play)}}.',
    whole: '조건: {{terms, list}}. 로우: {{low, word(in: paiGow.exception.play)}}.',
    ranks: '{{part, word(in: paiGow.exception.part)}} {{from}}~{{to}}',
    ranks_same: '{{part, word(in: paiGow.exception.part)}} {{from}}',
    made: { with: '스트레이트나 플러시 있음', without: '스트레이트도 플러시도 없음' },
    joker: { with: '조커 있음', without: '조커 없음' },
    shape: {
      'no-pair': '노 페어',
      pair: '원 페어',
      'two-pair': '투 페어',
      'three-pair': '쓰리 페어',
      trips: '트리플',
      'full-house': '풀하우스',
      'trips-two-pair': '트리플과 투 페어',
      'two-trips': '트리플 둘',
      quads: '포카드와 싱글 3장',
      'quads-pair': '포카드와 페어',
      'quads-trips': '포카드와 트리플',
      'five-aces': '파이브 에이스와 싱글 2장',
      'five-aces-pair': '파이브 에이스와 페어',
    },
    part: {
      quads: '포카드 랭크',
      trips: '트리플 랭크',
      'higher-trips': '높은 트리플 랭크',
      'lower-trips': '낮은 트리플 랭크',
      pair: '페어 랭크',
      'higher-pair': '최상위 페어 랭크',
      'middle-pair': '중간 페어 랭크',
      'lower-pair': '최하위 페어 랭크',
      'top-single': '최상위 싱글 랭크',
    },
    play: {
      aces: 'A 2장',
      quads: '포카드 중 2장',
      trips: '트리플 중 2장',
      'higher-trips': '높은 트리플 중 2장',
      'lower-trips': '낮은 트리플 중 2장',
      pair: '페어',
      'higher-pair': '최상위 페어',
      'middle-pair': '중간 페어',
      'lower-pair': '최하위 페어',
      'top-singles': '가장 높은 싱글 2장',
      'next-singles': '두 번째와 세 번째로 높은 싱글',
      'one-and-single': '가장 높은 싱글과 최상위 묶음 중 1장',
      'made-best-low': '스트레이트나 플러시를 남기는 최선의 2장',
      'made-best-high': '가장 높은 스트레이트나 플러시를 만들고 남는 2장',
    },
  },
  wayCell: {
    'two-pair-split': {
      S: `${PAIRS} 항상 스플릿합니다. ${LOWER}를 로우에 놓으세요.`,
      A: `${PAIRS} ${WITH_ACE}. 없으므로 스플릿해 ${LOWER}를 로우에 놓으세요.`,
      K: `${PAIRS} ${WITH_KING}. 없으므로 스플릿해 ${LOWER}를 로우에 놓으세요.`,
    },
    'two-pair-made': { T: `${PAIRS} 원래 유지하지만, ${MADE}.`, K: `${PAIRS} K가 있으면 원래 유지하지만, ${MADE}.` },
    'two-pair-keep': {
      T: `${PAIRS} 유지합니다. ${KEEP}.`,
      A: `${PAIRS} ${WITH_ACE}. 있으므로 ${KEEP}.`,
      K: `${PAIRS} ${WITH_KING}. 있으므로 ${KEEP}.`,
    },
    'quads-split': {
      S: `${FOUR} 나머지가 싱글 3장이면 항상 스플릿합니다. 2장을 로우에 놓으세요.`,
      A: `${FOUR} 나머지가 싱글 3장이면 ${WITH_ACE}. 없으므로 4장 중 2장을 로우에 놓으세요.`,
      K: `${FOUR} 나머지가 싱글 3장이면 ${WITH_KING}. 없으므로 4장 중 2장을 로우에 놓으세요.`,
    },
    'quads-keep': {
      T: `${FOUR} 유지합니다. ${KEEP}.`,
      A: `${FOUR} 나머지가 싱글 3장이면 ${WITH_ACE}. 있으므로 ${KEEP}.`,
      K: `${FOUR} 나머지가 싱글 3장이면 ${WITH_KING}. 있으므로 ${KEEP}.`,
    },
  },
  rankPlural: {
    2: '2',
    3: '3',
    4: '4',
    5: '5',
    6: '6',
    7: '7',
    8: '8',
    9: '9',
    10: '10',
    11: 'J',
    12: 'Q',
    13: 'K',
    14: 'A',
  },
  category: {
    'high-card': '하이 카드',
    pair: '원 페어',
    'two-pair': '투 페어',
    'three-of-a-kind': '트리플',
    straight: '스트레이트',
    flush: '플러시',
    'full-house': '풀하우스',
    'four-of-a-kind': '포카드',
    'straight-flush': '스트레이트 플러시',
    'five-aces': '파이브 에이스',
  },
  way: { 'las-vegas': '라스베이거스', 'atlantic-city': '애틀랜틱시티', connecticut: '코네티컷', school: '딜러 스쿨' },
  wayNote:
    '하우스 웨이는 카지노마다 다르고 바뀔 수도 있습니다. 여기 있는 것은 공개된 웨이를 본떴으며, 이 트레이너를 보증하는 카지노는 없습니다. 소속 하우스의 규정표를 확인하세요.',
};

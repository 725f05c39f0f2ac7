const BET =
  '{{wins}} 배당은 {{odds}}, 최대 벳은 {{limit, money}}입니다. 216가지 중 {{ways}}가지에서 이기며 하우스 에지는 {{edge}}입니다.';

export const learning = {
  task: {
    cover: '다음 라운드를 시작하세요.',
    'pay-old': '다음 라운드를 시작하세요.',
    'wait-for-bets': '베팅이 열렸습니다. 뚜껑을 열 때까지 진행하세요.',
    'read-dice': '이 주사위로 진행하세요.',
    request: '플레이어에게 응대하세요.',
    point: '이기는 칸을 모두 고르고 확인하세요.',
    take: '결과가 나왔습니다. 이어서 진행하세요.',
    pay: '이긴 벳에 페이하세요.',
  },
  checker: {
    title: '주사위 확인',
    die: '주사위 {{number}}',
    result: '{{faces, list}}: {{total}}, {{size, word(in: sicBo.size)}}. {{count}}칸이 이깁니다.',
    pays: '{{name}}: {{odds}} 대 1',
  },
  details: {
    title: '항목별 페이',
    about: '배당표 항목별로, 최근 코치 없이 한 페이입니다.',
    tally: '{{tries}}번 중 {{right}}번 정답',
    untried: '아직 안 나옴',
  },
  book: {
    round: '라운드',
    bets: '벳',
    bet: BET,
    bet_range: `${BET} 마카오 규정은 {{least}}:1부터 {{most}}:1까지 허용합니다.`,
    ours: {
      limits: '리밋 확인을 별도 단계로 두었습니다.',
      pay: '소등을 라운드의 끝으로 봅니다.',
      'odd-even':
        '마카오 규정은 트리플에 지는 벳으로 대와 소만 명시합니다. 일반적인 설명은 여기에도 같은 규칙을 적용하며, 그렇지 않으면 이 벳에는 에지가 없습니다.',
      macauLimit: '리밋은 이 프로젝트가 정한 것입니다.',
      four: '네 칸은 1-2-3-4, 2-3-4-5, 2-3-5-6, 3-4-5-6입니다.',
    },
    glossary: {
      taiSai: { term: '다이사이', meaning: '“대, 소”라는 뜻. 식보(Sic Bo)라고도 합니다.' },
      dome: { term: '돔', meaning: '주사위 3개를 안에서 흔드는 유리 덮개.' },
      spot: { term: '칸', meaning: '레이아웃에서 벳 한 종류를 놓는 자리.' },
      triple: { term: '트리플', meaning: '세 눈이 같은 것. 소, 대, 홀, 짝은 집니다.' },
      odds: { term: '배당', meaning: '벳 1당 받는 금액. 벳도 그대로 가집니다.' },
      limit: { term: '리밋', meaning: '한 칸에 거는 벳의 최대 금액.' },
      edge: { term: '에지', meaning: '장기적으로 벳에서 하우스가 가져가는 비율.' },
      void: { term: '무효 라운드(노 다이스)', meaning: '주사위가 겹치거나 기운 라운드. 승패 없이 다시 흔듭니다.' },
    },
    sources: {
      order: '절차와 마카오 배당은 명령 69/2006으로 개정된 마카오 명령 57/2004를 따릅니다.',
      tables: '결과 입력과 진 벳 먼저 정리는 명령이 아니라 마카오 테이블에 대한 설명에서 가져왔습니다.',
      online: '두 번째 배당표와 그 50칸의 리밋은 흔한 온라인 테이블의 것입니다.',
      ours: '리밋 확인 단계, 실수와 감점, 마카오 테이블의 모든 리밋은 자체적으로 정했습니다.',
    },
  },
};

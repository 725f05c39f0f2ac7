export const course = {
  unit: { throws: '족보와 상품', game: '게임 진행', tournament: '대회' },
  lesson: {
    throws: { title: '족보 콜하기', about: '여섯 가지 상과 꽝.' },
    prizes: { title: '상품 주기', about: '추가 상품까지, 무엇을 받을까.' },
    zhuangyuan: { title: '장원 보유자', about: '최고 족보끼리 순위를 가립니다.' },
    start: { title: '선과 다음 차례', about: '시작 카운트와 진행 순서.' },
    ending: { title: '게임 끝내기', about: '마지막 상품 몇 개를 판정합니다.' },
    customs: { title: '우리 테이블의 관습', about: '일반 규칙과 다른 점.' },
    'empty-turns': { title: '주사위 아웃과 빈 차례', about: '무효, 건너뛰기, 실격.' },
    'throw-off': { title: '시간과 결정전', about: '대회 게임을 마무리하는 법.' },
  },
  teach: {
    fours: '4가 나오면 이깁니다. 더 높은 족보가 없으면 1개는 일수, 2개는 이거, 3개는 삼홍, 4개 이상은 장원입니다.',
    others:
      '4를 셀 필요 없는 족보가 셋 있습니다. 4가 아닌 같은 눈 4개는 사진, 같은 눈 5개나 6개는 장원, 1~6은 대당입니다.',
    grades:
      '높은 것부터 삽금화(4 네 개와 1 두 개), 4 여섯 개, 1 여섯 개, 다른 눈 여섯 개, 4 다섯 개, 다른 눈 다섯 개, 4 네 개입니다.',
    ties: '같은 종류끼리는 세트 밖의 주사위로 정하고, 6개가 같으면 그 눈으로 정합니다. 그래서 3 다섯 개와 5가 6 다섯 개와 3을 이깁니다.',
    'grades_sixes-equal':
      '높은 것부터 삽금화(4 네 개와 1 두 개), 4 여섯 개, 다른 눈 여섯 개, 4 다섯 개, 다른 눈 다섯 개, 4 네 개입니다.',
    ties_customs: '{{five, word(in: boBing.tie)}} {{six, word(in: boBing.tie)}} $t(boBing.tie.four)',
    traditionalOut:
      '전통 방식에서는 한 차례 건너뛰는 옛 관습을 따르지 않는 한, 주사위가 그릇 밖으로 나가면 그 던지기만 무효입니다. 대회는 더 엄격합니다:',
  },
  drill: {
    name: { title: '족보 콜하기', task: '이 주사위를 콜하세요.' },
    higher: { title: '어느 장원이 높을까', task: '지금 장원은 누구 것인가요?' },
  },
  skill: {
    'name-zhuangyuan': '장원 콜',
    'name-duitang': '대당 콜',
    'name-sanhong': '삼홍 콜',
    'name-sijin': '사진 콜',
    'name-erju': '이거 콜',
    'name-yixiu': '일수 콜',
    'name-nothing': '꽝 콜',
    prizes: '상품과 추가 상품',
    start: '선 정하기',
    turns: '진행 순서',
    zhuangyuan: '장원 순위',
    'die-out': '주사위 아웃',
    forfeit: '빈 차례',
    ending: '게임 끝내기',
    'throw-off': '결정전',
  },
};

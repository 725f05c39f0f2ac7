export const house = {
  house: {
    table: '테이블',
    layout: '레이아웃',
    pays: '배당과 리밋',
    paysAbout:
      '배당은 8:1이나 3:2처럼 씁니다. 입력하는 대로 216가지 경우에서 에지를 계산합니다. 기준을 고르면 모든 줄이 바뀝니다.',
    startFrom: { macau: '마카오 배당으로 시작', online: '온라인 배당으로 시작' },
    triplePays: '트리플 배당 {{odds}} 대 {{per}}',
    ways: '216가지 중 {{ways}}가지에서 이김',
    edge_some: '하우스 에지 {{edge}}',
    edge_none: '하우스 에지 {{edge}}: 이 벳은 하우스에 이익이 없습니다',
    field: {
      layout: {
        label: '레이아웃',
        standard: '표준, 50칸',
        macau: '마카오, 106칸',
        own: '직접 선택, {{spots}}칸',
        note: '가장 가까운 레이아웃을 고른 뒤, 테이블에 있는 벳에 체크하세요.',
      },
      bets: '레이아웃의 벳',
      shaker: { label: '셰이커', handle: '핸들', electric: '전동' },
      sign: { label: '베팅 시작', called: '딜러가 콜할 때', automatic: '표시등이 켜질 때' },
      voidRule: { label: '무효 라운드 이후', 2006: '2006년 규칙', 2004: '2004년 규칙' },
      odds: '배당',
      singleOnce: '1개일 때',
      singleTwice: '2개일 때',
      singleThrice: '3개일 때',
      limit: '리밋, $',
    },
    fault: {
      bets: '벳을 {{least}}종류 이상 체크하세요.',
      odds: '8:1이나 3:2처럼 쓰세요. 앞의 수는 1~1,000, 뒤의 수는 1~20입니다.',
      limit: '{{least}}~1,000,000의 정수 달러.',
    },
    compare: {
      steps: { title: '절차', same: '두 하우스의 절차가 같습니다.' },
      bets: { title: '벳', same: '두 하우스의 벳, 배당, 리밋이 같습니다.' },
      terms: '{{odds}}, 리밋 {{limit, money}}, 에지 {{edge}}',
      notOffered: '레이아웃에 없음',
    },
  },
};

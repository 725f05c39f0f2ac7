export const personData = {
  title: '학교가 보관하는 기록',
  about: '이 사람에 관한 모든 기록을 JSON 파일 하나로 내보냅니다. 비밀번호나 코드는 들어 있지 않습니다.',
  count: {
    results: '시험 결과',
    certificates: '서명된 인증서',
    observed: '참관 테스트',
    practice: '연습 문제와 라운드',
    tablets: '로그인한 기기',
    merged: '합쳐진 명단 항목',
  },
  export: '모든 기록 내보내기',
  erase: {
    title: '이 사람 지우기',
    about: '학교에서 이름과 모든 기록을 지웁니다. 기기는 로그아웃되고, 인증서는 철회된 것으로 표시됩니다.',
    remains:
      '로그에는 누군가를 지웠다는 사실만 남고 이름은 남지 않습니다. 이전 백업과 본인의 기기에는 기록이 남아 있습니다.',
    action: '영구 삭제',
    ask: '{{name}}을(를) 지울까요?',
    warning: '결과, 인증서, 연습 기록이 모두 사라집니다. 되돌릴 수 없습니다. 사본이 필요하면 먼저 내보내세요.',
  },
  erased: { title: '지웠습니다', about: '학교에는 이제 이 사람과 그 기록이 없습니다.', toRoster: '명단 열기' },
};

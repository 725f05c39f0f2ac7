export const school = {
  tab: {
    class: '반 현황',
    homework: '숙제',
    roster: '명단',
    exams: '시험',
    results: '결과',
    observed: '참관',
    manage: '학교',
  },
  group: '그룹',
  person: {
    tabs: '이 사람에 대한 페이지',
    person: '시험과 정보',
    learner: '연습 기록',
    devices: '코드와 기기',
    'person-data': '내보내기 또는 지우기',
  },
  everyGroup: '모든 그룹',
  signedInAs: '{{name}}({{role}}) 님으로 로그인했습니다.',
  role: { administrator: '관리자', supervisor: '감독자', auditor: '감사자' },
  noGroup: {
    title: '그룹부터 시작하세요',
    administrator: '그룹은 한 반 또는 딜러 한 팀입니다. 그룹을 만들면 학습자가 참여할 수 있습니다.',
    supervisor: '아직 맡은 그룹이 없습니다. 그룹을 만들거나 관리자에게 배정을 요청하세요.',
    auditor: '학교에 아직 그룹이 없습니다.',
    make: '그룹 만들기',
  },
  backups: {
    title: '백업',
    how: '학교는 스스로 백업하지 않습니다. 학교 컴퓨터에서 이 명령을 자주 실행하세요. 학교를 멈추지 않아도 됩니다.',
    about:
      '학교를 시작할 때 --data 또는 DATABASE_URL을 쓴다면 여기에도 똑같이 쓰세요. 파일은 다른 디스크에 안전하게 보관하세요. 모든 사람의 기록과 인증서에 서명하는 키가 들어 있습니다.',
  },
  place: {
    groups: { name: '그룹', about: '반과 팀, 그리고 학습자가 참여하는 방법.' },
    staff: { name: '교직원', about: '관리자, 감독자, 감사자.' },
    houses: { name: '하우스', about: '이 학교에서 가르치는 규칙.' },
    expiring: { name: '만료 예정 인증서', about: '30일, 60일, 90일 안에 새 시험이 필요한 사람.' },
    'move-in': { name: '기록 옮겨 오기', about: '백업에서 명단, 시험, 결과를 가져옵니다.' },
    log: { name: '로그', about: '모든 승인, 면제, 삭제, 역할 변경.' },
    account: { name: '내 계정', about: '비밀번호를 바꾸거나 로그아웃합니다.' },
  },
};

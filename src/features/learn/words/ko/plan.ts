export const plan = {
  about: '오디션까지 날마다 할 일입니다. 계획은 지금까지 한 연습을 바탕으로 매일 다시 짭니다.',
  note: '모든 시간은 자체 추정입니다. 준비 항목을 모두 충족하면 계획이 끝납니다. 합격을 보장하지는 않으니 실물로도 연습하세요.',
  ask: {
    question: '오디션은 언제인가요?',
    why: '오디션은 채용을 위한 실기 시험입니다. 날짜를 입력하면 날마다 할 일을 계획해 드립니다.',
    none: '아직 날짜가 없습니다',
    saved: '하루 {{minutes}}분씩 연습하세요. 계획은 진도 화면에 있습니다.',
    see: '진도 화면에서 계획을 열어 할 일을 확인하세요.',
  },
  date: {
    label: '오디션 날짜',
    save: '날짜 저장',
    remove: '날짜 삭제',
    unreadable: '연, 월, 일을 모두 입력하세요.',
    past: '이미 지난 날짜입니다. 오늘이나 그 이후를 고르세요.',
    far: '너무 먼 날짜입니다. {{days}}일 이내의 날짜를 고르세요.',
  },
  daily: '연습할 시간',
  verdict: {
    ready: '준비 항목을 모두 충족했습니다. 매일 복습하며 감각을 유지하세요.',
    onCourse: '약 {{work}}분 분량이 남았습니다. 복습을 포함해 하루 {{daily}}분씩 하면 {{ends}}에 끝납니다.',
    behind:
      '하루 {{daily}}분으로는 약 {{over}}분 분량을 제때 끝내지 못합니다. 하루 {{needed}}분이면 모두 끝낼 수 있습니다.',
    short:
      '약 {{work}}분 분량이 남았습니다. 하루 {{needed}}분씩 해도 {{ends}}에야 끝납니다. 가능하면 날짜를 미뤄 달라고 하세요. 어렵다면 아래 순서대로 하세요.',
    today:
      '준비 항목 {{of}}개 중 {{met}}개를 충족했습니다. 오늘은 새 내용을 시작하지 마세요. 일찍 도착하고, 서두르지 마세요.',
    passed: '다음 오디션이 있으면 아래에 날짜를 입력하세요. 없으면 날짜를 삭제하세요. 진도는 그대로 남습니다.',
  },
  longest: '나눌 수 없는 연습이 있어서 가장 긴 날은 {{minutes}}분 걸립니다.',
  catchUp: '하루 {{needed}}분으로 계획하기',
  today: '오늘',
  todayLeft: '오늘: {{minutes}}분 남음',
  todayDone: '오늘은 더 계획된 일이 없습니다.',
  ahead: '앞으로의 일정',
  later: '이후 일정 보기',
  range: '{{from}} ~ {{to}}',
  minutes: '{{minutes}}분',
  minutesADay: '하루 {{minutes}}분',
  task: {
    review: '복습',
    lesson: '레슨: {{title}}',
    reread: '가기 전에: {{title}}',
    skills: '확인할 기술',
    round: '{{title}} {{count}}회',
    pace_other: '드릴 {{count}}회: {{title}}',
  },
};

export const schoolHome = {
  staff: { name: '교직원', about: '로그인하여 수업과 시험 진행' },
  morePlaces: '모의 오디션, 하우스, 교직원',
  join: {
    eyebrow: '여기서 시작',
    title: '학교에 참여하세요',
    about: '강사에게 코드를 받으세요. 이메일 주소나 비밀번호는 필요 없습니다.',
    open: '학교에 참여하기',
    alone: '참여하지 않고 배우기',
  },
  exam: {
    eyebrow: '교실 시험',
    title: '시험',
    about: '감독자가 우리 그룹의 시험을 열었습니다.',
    open: '시험으로 가기',
  },
  round: {
    eyebrow: '지금 수업 중',
    title: '다 함께 하는 라운드',
    about: '강사가 모두에게 같은 라운드를 냈습니다.',
    open: '라운드 열기',
  },
  homework: {
    drill: '시간을 재며 푸는 짧은 문제입니다.',
    start: '숙제 시작',
    goOn: '숙제 계속하기',
    goAhead: '미리 시작하기',
    ahead: '오늘 할 숙제는 더 없습니다. 미리 해도 됩니다.',
    more: '숙제 전체 보기({{number}}개 더 있음)',
    all: '숙제 전체 보기',
    allDone: '숙제를 모두 끝냈습니다',
  },
};

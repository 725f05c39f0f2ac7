export const signIn = {
  title: '로그인',
  about: '강사, 감독자, 감사자용입니다.',
  username: '로그인 이름',
  password: '비밀번호',
  newPassword: '새 비밀번호',
  passwordRule: '{{min}}자 이상.',
  show: '보기',
  hide: '숨기기',
  inClear:
    '이 페이지는 일반 http라서 같은 네트워크의 다른 사람이 비밀번호를 볼 수 있습니다. 학교를 실행하는 컴퓨터에서 로그인하거나 HTTPS를 쓰세요.',
  forgot:
    '비밀번호를 잊었나요? 관리자가 새 링크를 보내 줄 수 있습니다. 학교 컴퓨터에서 다음 명령으로도 만들 수 있습니다.',
  learner: '저는 학습자입니다',
  notSetUp: {
    title: '아직 설정되지 않은 학교입니다',
    about: '학교를 시작할 때 링크가 출력되었습니다. 그 링크를 열어 관리자를 만드세요.',
  },
  setUp: {
    title: '학교 설정',
    about: '본인이 관리자가 됩니다. 다음 화면에 학습자가 참여할 QR 코드가 나옵니다.',
    schoolName: '학교 또는 카지노 이름',
    name: '본인 이름',
    nameNote: '본인이 승인한 인증서에 인쇄됩니다.',
    firstGroup: '1반',
    go: '학교 시작',
  },
  choose: {
    title: '비밀번호 정하기',
    about: '{{name}} 님의 링크입니다. 한 번만 쓸 수 있습니다.',
    go: '저장하고 로그인',
  },
};

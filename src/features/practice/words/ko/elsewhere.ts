export const elsewhere = {
  title: '다른 탭에서 열려 있음',
  about: '이 라운드는 여기서 한 동작을 모두 유지한 채 다른 탭에서 이어지고 있습니다.',
  here: '여기서 계속하기',
};

export const roomRoundNotice = {
  title: '반 전체 라운드',
  open: '눌러서 시작',
};

export const roomRoundNotice = {
  title: '全班同一局',
  open: '点按开始',
};

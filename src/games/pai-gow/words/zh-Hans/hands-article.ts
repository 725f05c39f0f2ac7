export const handsArticle = {
  title: '用真牌练动作',
  text: '选一个动作，用一副真牌跟着做。画面的方向和你看自己的手一样。各赌场的做法略有不同，请以教练的指导为准。',
};

export const showing = {
  again: '再看一遍',
  stepBack: '上一步',
  speed: { slow: '速度：慢', normal: '速度：正常', fast: '速度：快' },
};

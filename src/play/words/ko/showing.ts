export const showing = {
  again: '다시 보기',
  stepBack: '이전 단계',
  speed: { slow: '속도: 느리게', normal: '속도: 보통', fast: '속도: 빠르게' },
};

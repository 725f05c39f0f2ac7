export const takeOver = {
  title: { 'put-right': '바로잡음', again: '같은 실수 반복', another: '아직 바로잡지 못함', unknown: '이어받음' },
  slip: {
    'put-right': '“{{title}}” 실수를 고치려고 이어받았고, 바로잡았습니다.',
    again: '“{{title}}” 실수를 고치려고 이어받았지만, 같은 종류의 실수를 다시 했습니다.',
    another:
      '“{{title}}” 실수를 고치려고 이어받았습니다. 그 실수는 반복하지 않았지만, 같은 단계에서 다른 실수를 했습니다.',
  },
  since_zero: '이어받은 뒤에는 실수가 없었습니다.',
  since_other: '이어받은 뒤에 실수를 {{count}}번 했습니다.',
  kept_other: '이어받기 전의 실수 {{count}}번도 점수에 반영됩니다.',
  notClean: '다시 해 본 것이므로 실수 없는 점수로 치지 않습니다. 처음부터 새로 해 보세요.',
  before: '이어받기 전',
  after: '이어받은 뒤',
};

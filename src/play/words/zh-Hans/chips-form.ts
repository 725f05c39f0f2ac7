export const chipsForm = {
  about: '赌台设为真实筹码时适用。',
  colour: '筹码 {{number}}：颜色',
  value: '面值，$',
  remove: '删除筹码 {{number}}',
  add: '添加筹码',
  usual: '恢复常用筹码',
  fault: {
    range: '请填 25¢ 的整数倍，最多 {{most, money}}。',
    smallChips: '请保留 25¢ 和 $1 的筹码，这样任何金额都赔得出。',
    chipsTooSmall: '请添加面值更大的筹码。最高注额要用一千多枚。',
    sameChipValue: '有两种筹码面值相同。',
    sameChipColour: '有两种筹码颜色相同。',
  },
  call: {
    label: '玩家第一次下 $100 或以上的筹码',
    false: '不必报',
    true: '报出颜色',
  },
};

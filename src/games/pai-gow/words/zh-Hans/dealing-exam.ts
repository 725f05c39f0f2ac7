export const dealingExam = {
  exam: {
    criterion: {
      shoe: '使用牌靴',
      'machine-deck': '洗牌机洗出的牌',
      'stub-search': '张数有误后的查点',
      'bank-offer': '询问坐庄',
    },
  },
};

export const dealingExam = {
  exam: {
    criterion: {
      shoe: '슈 사용',
      'machine-deck': '머신에서 나온 덱',
      'stub-search': '장수 오류 뒤의 확인',
      'bank-offer': '뱅크 권하기',
    },
  },
};

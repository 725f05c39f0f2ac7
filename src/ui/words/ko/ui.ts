export const ui = {
  list: {
    showMore: '실수 더 보기',
    shownOf: '실수 {{all}}개 중 {{shown}}개를 표시하고 있습니다.',
  },
  chart: {
    trend_other: '{{name}}: {{count}}일간 {{first}}에서 {{last}}까지.',
    asTable: '수치',
    day: '날짜',
    tries: '시도',
  },
  share: {
    qr: '링크의 QR 코드',
    noQr: '이 하우스는 QR 코드에 담기에 너무 깁니다. 링크나 파일을 보내세요.',
  },
};

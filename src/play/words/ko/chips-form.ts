export const chipsForm = {
  about: '테이블을 실제 칩으로 설정했을 때 적용됩니다.',
  colour: '칩 {{number}}: 색',
  value: '금액, $',
  remove: '칩 {{number}} 삭제',
  add: '칩 추가',
  usual: '일반 칩으로 되돌리기',
  fault: {
    range: '{{most, money}} 이하의 25¢ 단위 금액을 쓰세요.',
    smallChips: '어떤 금액이든 페이할 수 있도록 25¢ 칩과 $1 칩은 남겨 두세요.',
    chipsTooSmall: '더 큰 칩을 추가하세요. 최대 베팅에 칩이 1,000개 넘게 듭니다.',
    sameChipValue: '금액이 같은 칩이 둘 있습니다.',
    sameChipColour: '색이 같은 칩이 둘 있습니다.',
  },
  call: {
    label: '플레이어의 첫 $100 이상 칩',
    false: '콜하지 않음',
    true: '색을 콜함',
  },
};

export const shiftHint = {
  cash: {
    ask: '펠트에 지폐가 종류별로 몇 장 있나요?',
    rule: '큰 지폐부터 더하세요. 플레이어가 한 말은 상관없습니다.',
    answer: '{{working}} = {{sum, money}}. 이 금액을 콜하세요.',
  },
  chips: {
    ask: '얼마를, 어떤 색으로 내보내야 하나요?',
    rule: '나가는 칩은 들어온 것과 금액이 똑같아야 합니다.',
    'rule_buy-in': '칩은 현금과 금액이 똑같아야 합니다. 어떤 조합도 되지만, 베팅할 수 있는 작은 칩도 주세요.',
    'rule_cheque-change': '같은 금액을 더 작은 칩으로 줍니다.',
    'rule_colour-up': '묶음을 더해서 같은 금액을 더 적은 수의 칩으로 줍니다.',
    rule_credit: '전표의 각 줄을 그 칩의 금액으로 나누면 그 색의 개수가 됩니다.',
    answer: '모두 {{sum, money}}가 나갑니다. 이제 {{chip, money}} 칩 {{number}}개를 꺼내세요.',
    answer_back:
      '{{sum, money}}를 알맞은 색으로 내보내야 합니다. 지금 {{out, money}}가 나와 있습니다. 되돌려 놓고 다시 하세요.',
  },
  paper: {
    ask: '전표의 모든 내용이 이 테이블, 이 칩과 맞나요?',
    rule: '테이블 번호, 색별 금액, 합계를 확인합니다. 칩 20개는 칩 하나의 20배입니다. 모두 맞을 때만 서명하세요.',
    answer_none: '모두 맞으므로 서명합니다.',
    answer_table: '전표에는 테이블 {{says}}인데 여기는 테이블 {{is}}입니다. 플로어를 부르세요.',
    answer_line: '{{chip, money}} 칩이 전표에는 {{says, money}}, 실제로는 {{is, money}}입니다. 플로어를 부르세요.',
    answer_total: '합계는 {{says, money}}인데 각 줄의 합은 {{is, money}}입니다. 플로어를 부르세요.',
  },
  deck: {
    ask: '모든 카드가 정상인가요?',
    rule_faces: '무늬마다 A부터 K까지, 빠지거나 겹치는 카드 없이 이어집니다. 마지막이 조커입니다.',
    rule_backs: '뒷면은 모두 같아야 하고 표시나 찢어진 곳이 없어야 합니다.',
    answer_none: '이 면에는 문제가 없습니다. 카드를 뒤집으세요.',
    answer_missing: '{{card, cards}} 카드가 없습니다. 플로어를 부르세요.',
    answer_twice: '{{card, cards}} 자리에 같은 카드가 두 장 있습니다. 플로어를 부르세요.',
    answer_back: '뒷면 하나가 손상되었습니다. 플로어를 부르세요.',
  },
  file: {
    ask: '이 전표들은 각각 어디에 필요한가요?',
    rule: '이 테이블의 현금과 함께 남을 전표는 모두 드롭 박스에 넣습니다.',
    rule_fill: '한 장은 드롭 박스에 남고, 한 장은 보안 요원과 함께 케이지로 갑니다.',
    'rule_box-change': '원본은 이전 드롭 박스에, 사본은 새 드롭 박스에 넣습니다.',
    rule_closing: '원본은 드롭 박스에, 사본은 칩과 함께 둡니다.',
    answer: '{{paper, word(in: paiGow.shiftHint.file.paper)}} {{to, word(in: paiGow.shiftHint.file.to)}}.',
    paper: { original: '원본을', duplicate: '사본을', corrected: '정정 전표를', notice: '오류 통지서를' },
    to: { box: '드롭 박스에 넣으세요', rack: '랙에 넣으세요', security: '보안 요원에게 주세요' },
  },
  player: {
    ask: '플레이어의 모습과 말을 살피세요. 모두 게임을 해도 되는 상태인가요?',
    rule: '{{age}}세 미만일 수 있거나, 취했거나, 멈추지 못하는 사람은 플로어에게 알립니다. 충고는 하지 않습니다.',
    answer_young:
      '{{place, word(in: paiGow.place)}}의 플레이어는 30세가 안 돼 보입니다. 신분증을 요청하거나 플로어에게 알리세요.',
    'answer_under-age': '{{place, word(in: paiGow.place)}}의 플레이어는 {{age}}세 미만입니다. 플로어에게 알리세요.',
    answer_drunk: '{{place, word(in: paiGow.place)}}의 플레이어는 취했습니다. 플로어에게 알리세요.',
    answer_distressed:
      '{{place, word(in: paiGow.place)}}의 플레이어에게 문제 도박의 징후가 있습니다. 플로어에게 알리세요.',
  },
  dealerBet: {
    ask: '플레이어의 벳은 어떻게 되었나요?',
    rule: '딜러 벳의 승패와 푸시는 플레이어의 벳과 같습니다. 푸시면 누가 가질지 플레이어가 정합니다.',
    answer_pay: '이겼습니다. {{sum, money}}를 페이하세요.',
    answer_take: '졌습니다. 랙으로 가져오세요.',
    answer_push: '푸시입니다. 돌려받을지 플레이어에게 물으세요.',
  },
  hand: {
    ask: '플레이어가 내미는 돈은 어디에 있나요?',
    rule: '손에서 손으로는 아무것도 오가지 않습니다. 모두 펠트를 거칩니다.',
    answer: '펠트에 놓아 달라고 하세요.',
  },
  call: {
    ask: '플레이어가 원하는 것은 무엇이고, 이 칩은 어디 것인가요?',
    rule: '작은 칩, 큰 칩, 다른 카지노의 칩마다 콜이 따로 있습니다. 콜부터 하세요.',
    'answer_cheque-change': '$t(paiGow.call.cheque-change, onTable) 콜을 하세요.',
    'answer_colour-in': '$t(paiGow.call.colour-in, onTable) 콜을 하세요.',
    answer_foreign: '$t(paiGow.call.foreign, onTable) 콜을 하세요.',
  },
  tip: {
    ask: '이 칩이 팁임을 모두가 어떻게 알까요?',
    rule: '팁은 팁 박스에 넣기 전에 보이고 들리게 합니다.',
    answer:
      '감사 인사를 하고, 칩을 랙에 두드리고, $t(paiGow.call.toke, onTable) 콜을 하세요. 그다음 팁 박스에 넣습니다.',
  },
  refuse: {
    ask: '이 칩을 랙에 받아도 되나요?',
    rule: '테이블은 칩을 현금으로 바꿔 주지 않고, 다른 카지노의 칩은 플로어가 허락할 때만 받습니다.',
    answer_foreign: '플로어가 거절했습니다. 플레이어에게 돌려주세요.',
    'answer_cash-out': '케이지로 안내하세요.',
  },
};

export const shiftCoach = {
  advice: {
    between: '테이블을 지켜보세요. 곧 다음 일이 생깁니다.',
    betweenWatch: '딜러가 테이블을 지켜봅니다.',
    shiftOver: '모두 끝났습니다.',
    clearHands_arriving: '방금 테이블에 왔으니 손이 비었음을 보여 주세요. 두 손 위를 옆으로 쓸어 주세요.',
    clearHands_leaving: '곧 테이블을 떠나니 손이 비었음을 보여 주세요. 두 손 위를 옆으로 쓸어 주세요.',
    clearHandsWatch: '딜러가 손가락을 펴고 손의 앞뒤를 보여 줍니다.',
    onTheFelt:
      '{{place, word(in: paiGow.place)}}의 플레이어가 무언가를 내밀고 있습니다. 손에서 직접 받으면 안 됩니다. 그 플레이어를 탭하고 펠트에 놓아 달라고 하세요.',
    onTheFeltWatch: '손에서 손으로 주고받지 않으므로 딜러가 내려놓아 달라고 합니다.',
    spreadCash_heap: '플레이어가 칩을 사려고 합니다. 현금 위를 쓸어 모든 지폐가 보이게 펼치세요.',
    spreadCash_faces: '이 하우스는 현금의 양면을 보여 줍니다. 한 번 더 쓸어 뒤집으세요.',
    spreadCashWatch: '딜러가 카메라에 보이도록 현금을 펼칩니다.',
    callChange:
      '플레이어의 말과 상관없이 지폐를 직접 더하세요. 그런 다음 현금 아래의 $t(paiGow.call.change, onTable)를 탭하고 그 금액을 입력한 뒤 콜을 탭하세요.',
    callChangeWatch: '지폐는 모두 {{sum, money}}입니다. 딜러가 그 금액을 콜합니다.',
    'announce_cheque-change': '플레이어가 작은 칩을 원합니다. 먼저 $t(paiGow.call.cheque-change, onTable)를 탭하세요.',
    'announce_colour-in':
      '플레이어가 큰 칩을 원합니다. 칩을 만지기 전에 $t(paiGow.call.colour-in, onTable)을 탭하세요.',
    announce_foreign: '다른 카지노의 칩입니다. $t(paiGow.call.foreign, onTable)를 탭하고 플로어의 결정을 기다리세요.',
    announce_toke: '$t(paiGow.call.toke, onTable)를 탭해 이 칩이 팁임을 플로어에 알리세요.',
    announce_introduce: '누가 이어받는지 플레이어들에게 알리세요. $t(paiGow.call.introduce, onTable)를 탭하세요.',
    announceWatch: '딜러가 이제 할 일을 소리 내어 말합니다.',
    awaitAnswer: '플로어의 대답을 기다리세요.',
    awaitAnswer_credit: '사본은 펠트에 그대로 두세요. 보안 요원이 원본을 가져올 때까지 기다리세요.',
    awaitAnswer_dealer: '다른 딜러가 마치고 물러날 때까지 기다리세요.',
    awaitAnswerWatch: '딜러는 아무것도 만지지 않고 기다립니다.',
    'bringOut_buy-in': '현금과 같은 금액의 칩을 꺼내세요. 튜브를 탭하면 한 개, 위로 당기면 여러 개가 나옵니다.',
    'bringOut_cheque-change':
      '플레이어의 칩과 같은 금액의 작은 칩을 꺼내세요. 튜브를 탭하면 한 개, 위로 당기면 여러 개가 나옵니다.',
    'bringOut_colour-up':
      '플레이어의 칩을 더하고 같은 금액을 큰 칩으로 꺼내세요. 튜브를 탭하면 한 개, 위로 당기면 여러 개가 나옵니다.',
    bringOut_credit: '전표에 적힌 칩을 색깔별로 꺼내세요. 튜브에서 위로 당기면 여러 개가 나옵니다.',
    bringOutWatch: '{{sum, money}}가 필요합니다. 딜러가 {{colour, word(in: chips.colour)}} 칩 {{number}}개를 꺼냅니다.',
    putBack: '꺼낸 칩이 맞지 않습니다. 랙으로 끌어다 놓고 다시 세세요.',
    putBackWatch: '딜러가 칩을 돌려놓고 다시 시작합니다.',
    proveChips_incoming: '왼쪽에 들어온 칩을 나눠서 확인하세요. 옆으로 튕기면 셀 수 있는 더미로 나뉩니다.',
    proveChips_outgoing: '오른쪽에 꺼낸 칩을 나눠서 확인하세요. 옆으로 튕기면 셀 수 있는 더미로 나뉩니다.',
    proveChipsWatch: '카메라가 셀 수 있도록 딜러가 칩을 같은 더미로 나누고 하나를 펼칩니다.',
    handOver:
      '꺼낸 칩을 {{place, word(in: paiGow.place)}} 플레이어 앞의 펠트로 끌어다 놓으세요. 손에 쥐여 주면 안 됩니다.',
    handOver_security: '모두 서명했습니다. 칩을 보안 요원에게 끌어다 놓으세요.',
    handOverWatch: '딜러가 펠트 위로 칩을 밀어 줍니다.',
    dropCash: '플레이어가 칩을 받았습니다. 이제 현금을 오른쪽 아래의 드롭 박스 투입구로 끌어다 놓으세요.',
    dropCashWatch: '이제야 현금이 드롭 박스로 들어갑니다.',
    rackChips: '들어온 칩을 정리하세요. {{colour, word(in: chips.colour)}} 칩을 같은 색 튜브로 끌어다 놓으세요.',
    rackChipsWatch: '색깔마다 제 튜브에 들어갑니다.',
    offerColourUp:
      '{{place, word(in: paiGow.place)}}의 플레이어가 작은 칩을 많이 들고 떠납니다. 그 플레이어를 탭하고 컬러 업을 권하세요.',
    offerColourUpWatch: '딜러가 떠나는 플레이어에게 큰 칩으로 바꿔 주겠다고 합니다.',
    sendToCage:
      '테이블에서는 칩을 현금으로 바꿔 주지 않습니다. {{place, word(in: paiGow.place)}}의 플레이어를 탭하고 케이지로 안내하세요.',
    sendToCageWatch: '현금 교환은 케이지에서만 하므로 딜러가 그곳으로 안내합니다.',
    giveBack: '플로어가 이 칩을 받지 않습니다. {{place, word(in: paiGow.place)}} 플레이어 앞의 펠트로 돌려주세요.',
    giveBackWatch: '딜러가 칩을 플레이어에게 돌려줍니다.',
    thank:
      '{{place, word(in: paiGow.place)}}의 플레이어가 팁을 주었습니다. 팁은 왼쪽에 있습니다. 그 플레이어를 탭하고 감사 인사를 하세요.',
    thankWatch: '딜러가 팁에 감사 인사를 합니다.',
    tapTip: '딜러는 플로어가 보도록 팁을 랙에 톡톡 칩니다. 팁을 랙으로 끌어다 놓으면 톡톡 치고 돌아옵니다.',
    tapTipWatch: '딜러가 팁을 랙에 톡톡 칩니다.',
    boxTip: '이제 팁을 왼쪽 아래의 팁 박스로 끌어다 놓으세요.',
    boxTipWatch: '딜러가 팔을 뻗어 팁을 팁 박스에 넣습니다.',
    askPush:
      '딜러 벳이 푸시라서 누가 가질지는 플레이어가 정합니다. {{place, word(in: paiGow.place)}}의 플레이어를 탭하고 물어보세요.',
    askPushWatch: '푸시가 나오면 딜러는 그 벳을 누가 가질지 묻습니다.',
    dealerBet_take: '{{place, word(in: paiGow.place)}}의 딜러 벳도 함께 졌습니다. 랙으로 끌어다 놓으세요.',
    dealerBet_pay:
      '{{place, word(in: paiGow.place)}}의 딜러 벳도 함께 이겼습니다. 랙에서 같은 칩을 꺼내 그 벳으로 끌어다 놓으세요. 카드를 걷을 때까지 그대로 두세요.',
    dealerBetWatch: '딜러 벳은 플레이어의 벳 바로 다음에 정산합니다.',
    countTube:
      '랙을 전표와 한 색씩 대조하세요. {{colour, word(in: chips.colour)}} 튜브를 탭하고 그 칩을 전표의 해당 줄과 비교하세요.',
    countTube_next:
      '그 칩을 전표의 해당 줄과 비교하세요. 그런 다음 {{colour, word(in: chips.colour)}} 튜브를 탭하세요.',
    countTube_again:
      '플로어가 전표를 새로 썼습니다. {{colour, word(in: chips.colour)}} 튜브를 탭하고 새 전표와 대조하세요.',
    countTubeWatch: '딜러가 {{colour, word(in: chips.colour)}} 칩을 셉니다. 모두 {{sum, money}}입니다.',
    checkPaper:
      '전표의 모든 줄이 센 칩과 맞나요? 맞으면 펜을 전표 위로 끌어다 놓으세요. 다르면 $t(paiGow.call.floor, onTable)를 탭하세요.',
    checkPaper_fill:
      '전표의 테이블 번호, 색깔별 금액, 합계를 확인하세요. 모두 맞으면 펜을 전표 위로 끌어다 놓고, 다르면 $t(paiGow.call.floor, onTable)를 탭하세요.',
    checkPaper_credit:
      '전표의 테이블 번호와 합계를 확인하세요. 모두 맞으면 펜을 전표 위로 끌어다 놓고, 다르면 $t(paiGow.call.floor, onTable)를 탭하세요.',
    checkPaperWatch: '{{error, word(in: paiGow.advice.paperIs)}}',
    paperIs: {
      none: '전표가 맞으므로 딜러가 서명합니다.',
      table: '전표에 다른 테이블이 적혀 있어 딜러가 플로어를 부릅니다.',
      line: '전표의 한 줄이 칩과 맞지 않아 딜러가 플로어를 부릅니다.',
      total: '전표의 합계가 틀려 딜러가 플로어를 부릅니다.',
    },
    signLabel: '펜을 카드 봉인지 위로 끌어다 놓아 서명하세요.',
    signLabelWatch: '딜러와 플로어가 봉인지에 서명합니다.',
    filePaper_box: '{{paper, word(in: paiGow.advice.paper)}}를 드롭 박스 투입구로 끌어다 놓으세요.',
    filePaper_rack: '사본을 랙 위로 끌어다 놓으세요. 플로어가 칩과 함께 잠급니다.',
    filePaper_security: '남은 전표를 보안 요원에게 끌어다 놓으세요. 케이지로 가져갑니다.',
    filePaperWatch_box: '딜러가 {{paper, word(in: paiGow.advice.paper)}}를 드롭 박스에 넣습니다.',
    filePaperWatch_rack: '사본은 밖에서 읽을 수 있게 칩과 함께 잠급니다.',
    filePaperWatch_security: '보안 요원이 남은 전표를 케이지로 가져갑니다.',
    paper: {
      original: '원본 전표',
      duplicate: '사본 전표',
      corrected: '정정 전표',
      notice: '오류 통지서',
    },
    spreadDeck: '새 덱입니다. 덱 위를 옆으로 쓸어 앞면으로 펼치세요.',
    spreadDeckWatch: '딜러가 새 덱을 앞면으로 펼칩니다.',
    checkDeck_faces:
      '무늬마다 에이스부터 킹까지 읽고 조커도 확인하세요. 빠지거나 두 장인 카드가 있으면 $t(paiGow.call.floor, onTable)를 탭하세요. 없으면 옆으로 쓸어 뒤집으세요.',
    checkDeck_backs:
      '뒷면을 모두 살펴보세요. 표시가 있거나 찢어진 카드가 있으면 $t(paiGow.call.floor, onTable)를 탭하세요. 없으면 옆으로 쓸어 첫 플레이어가 볼 수 있게 앞면으로 펼쳐 두세요.',
    checkDeckWatch: '{{flaw, word(in: paiGow.advice.deckIs)}}',
    deckIs: {
      none: '이 면에는 이상이 없어 딜러가 카드를 뒤집습니다.',
      missing: '카드 한 장이 없어 딜러가 플로어를 부릅니다.',
      twice: '같은 카드가 두 장이라 딜러가 플로어를 부릅니다.',
      back: '뒷면에 표시가 있는 카드가 있어 딜러가 플로어를 부릅니다.',
    },
    stackDeck_wash: '덱에 이상이 없습니다. 카드 위에 원을 그리듯 문질러 워시하세요.',
    stackDeck_stack: '카드 위를 아래로 쓸어 한 덱으로 모으세요.',
    stackDeckWatch: '딜러가 카드를 워시하고 가지런히 모읍니다.',
    bagDeck: '사용한 카드를 봉투로 끌어다 놓으세요.',
    bagDeckWatch: '사용한 카드는 봉투에 봉인합니다.',
    stepAway_relief: '이제 교대 딜러가 이어받습니다. 두 손을 테이블 왼쪽 밖으로 끌어내세요.',
    stepAway_closing: '테이블을 마감했습니다. 두 손을 테이블 왼쪽 밖으로 끌어내세요.',
    stepAwayWatch: '딜러가 테이블에서 물러납니다.',
    tapShoulder: '휴식이 끝났고 이제 당신이 교대 딜러입니다. 왼쪽 끝에 선 다른 딜러의 어깨를 탭하세요.',
    tapShoulderWatch: '휴식에서 돌아온 딜러가 다른 딜러의 왼쪽 어깨를 두드립니다.',
    checkLimits: '자리를 비운 사이 리밋이 바뀌었을 수 있습니다. 리밋 표지판을 탭하세요.',
    checkLimitsWatch: '딜러가 리밋을 확인합니다: {{min, money}}~{{max, money}}.',
    reportPlayer_young:
      '{{place, word(in: paiGow.place)}}의 플레이어가 어려 보입니다. 21세 미만은 게임할 수 없습니다. 그 플레이어를 탭하고 플로어에 알리거나 신분증을 요청하세요.',
    'reportPlayer_under-age':
      '신분증을 보니 {{place, word(in: paiGow.place)}}의 플레이어는 21세 미만입니다. 그 플레이어를 탭하고 플로어에 알리세요.',
    reportPlayer_drunk:
      '{{place, word(in: paiGow.place)}}의 플레이어가 취한 것 같습니다. 현금은 그대로 두고, 그 플레이어를 탭해 플로어에 알리세요.',
    reportPlayer_distressed:
      '{{place, word(in: paiGow.place)}}의 플레이어에게 도박 문제의 징후가 보입니다. 직접 조언하지 마세요. 그 플레이어를 탭하고 플로어에 알리세요.',
    reportPlayerWatch: '딜러가 이 플레이어의 상태를 알아차리고 조용히 플로어에 알립니다.',
    follows: {
      'hands-not-cleared': '근무를 계속합니다.',
      'hand-to-hand': '근무를 계속합니다.',
      silence: '근무를 계속합니다.',
      'wrong-call': '근무를 계속합니다.',
      'quiet-tip': '근무를 계속합니다.',
      solicited: '근무를 계속합니다.',
      'dealer-bet-order': '근무를 계속합니다.',
      'not-introduced': '근무를 계속합니다.',
      counselled: '근무를 계속합니다.',
      'false-alarm': '근무를 계속합니다.',
      'not-reported': '플로어도 알아차리고 플레이어와 이야기합니다.',
    },
  },
};

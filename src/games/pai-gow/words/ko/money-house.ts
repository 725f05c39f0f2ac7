export const moneyHouse = {
  house: {
    section: {
      chips: {
        title: '실제 칩',
        about: '$t(chipsForm.about)',
      },
      shift: {
        title: '근무',
        about: '근무 모드에 적용됩니다. 하우스마다 다르며, 기본값은 이 앱이 정한 것입니다.',
      },
    },
    ways: {
      label: '커미션 받는 방법',
      note: '아무것도 고르지 않으면 모든 방법을 인정하고, 미리 내는 플레이어는 없습니다. 이 앱의 규칙입니다.',
      deducted: '페이에서 빼기',
      collected: '전액 페이 후 받고 거스름 주기',
      prepaid: '플레이어가 벳 옆에 미리 내기',
    },
    field: {
      shift: {
        callFrom: {
          label: '콜하는 바이인 최소액, $',
          fault: '테이블에서 받을 수 있는 $0 이상의 금액을 쓰세요.',
        },
        approveFrom: {
          label: '플로어 승인 최소액, $',
          fault: '$t(paiGow.house.field.shift.callFrom.fault)',
        },
        roundsAnHour: {
          label: '목표: 시간당 라운드',
          fault: '10에서 120 사이의 정수를 쓰세요.',
        },
        approves: {
          label: '큰 바이인',
          false: '승인 필요 없음',
          true: '플로어 승인 대기',
        },
        bothSides: {
          label: '현금 보이기',
          false: '한 면',
          true: '양면',
        },
        approveColourUp: {
          label: '컬러 업',
          false: '승인 필요 없음',
          true: '플로어 승인 대기',
        },
        preshuffled: {
          label: '새 덱',
          false: '딜러가 검사',
          true: '검사와 셔플이 되어 옴',
        },
        countAtChange: {
          label: '드롭 박스를 바꿀 때',
          false: '세지 않음',
          true: '랙을 셈',
        },
      },
    },
    shiftLine: {
      callFrom: '{{sum, money}} 이상의 바이인은 콜합니다.',
      callFrom_none: '모든 바이인을 콜합니다.',
      approveFrom: '{{sum, money}} 이상의 바이인은 플로어의 승인을 기다립니다.',
      approveFrom_none: '바이인에 플로어의 승인은 필요 없습니다.',
      bothSides: '현금은 양면을 보입니다.',
      bothSides_none: '현금은 한 면만 보입니다.',
      approveColourUp: '컬러 업은 플로어가 승인한 뒤에 칩에 손을 댑니다.',
      approveColourUp_none: '컬러 업에 플로어의 승인은 필요 없습니다.',
      preshuffled: '덱은 검사와 셔플이 되어 옵니다.',
      preshuffled_none: '새 덱은 앞면과 뒷면을 검사합니다.',
      countAtChange: '드롭 박스를 바꿀 때 랙을 셉니다.',
      countAtChange_none: '드롭 박스를 바꿀 때 랙을 세지 않습니다.',
      roundsAnHour: '시간당 {{sum}}라운드를 목표로 합니다.',
    },
    shiftHeading: {
      callFrom: '바이인 콜',
      approveFrom: '큰 바이인',
      bothSides: '현금',
      approveColourUp: '컬러 업',
      preshuffled: '새 덱',
      countAtChange: '드롭 박스',
      roundsAnHour: '속도',
    },
  },
};

export const moneyHouse = {
  house: {
    section: {
      chips: {
        title: '真实筹码',
        about: '$t(chipsForm.about)',
      },
      shift: {
        title: '当班',
        about: '当班时适用。各赌场做法不同，默认选项是本应用自定的。',
      },
    },
    ways: {
      label: '收佣方式',
      note: '一项都不选时，各种方式都接受，也没有玩家预付。这是本应用自定的规则。',
      deducted: '从赔付中扣除',
      collected: '全额赔付后再收，并找零',
      prepaid: '玩家预先放在注码旁',
    },
    field: {
      shift: {
        callFrom: {
          label: '买码报数起点，$',
          fault: '请填 $0 或以上、赌台收得下的金额。',
        },
        approveFrom: {
          label: '等主任批准的起点，$',
          fault: '$t(paiGow.house.field.shift.callFrom.fault)',
        },
        roundsAnHour: {
          label: '目标：每小时局数',
          fault: '请填 10 至 120 的整数。',
        },
        approves: {
          label: '大额买码',
          false: '不必等答复',
          true: '等主任批准',
        },
        bothSides: {
          label: '现金展示',
          false: '一面',
          true: '两面',
        },
        approveColourUp: {
          label: '换大码',
          false: '不必等答复',
          true: '等主任批准',
        },
        preshuffled: {
          label: '新牌',
          false: '荷官验牌',
          true: '已验好洗好',
        },
        countAtChange: {
          label: '换钱箱时',
          false: '不点码',
          true: '清点筹码盘',
        },
      },
    },
    shiftLine: {
      callFrom: '{{sum, money}} 或以上的买码都要报数。',
      callFrom_none: '每次买码都要报数。',
      approveFrom: '{{sum, money}} 或以上的买码要等主任答复。',
      approveFrom_none: '买码不必等主任答复。',
      bothSides: '现金要展示两面。',
      bothSides_none: '现金只展示一面。',
      approveColourUp: '换大码要等主任答复后才碰筹码。',
      approveColourUp_none: '换大码不必等主任答复。',
      preshuffled: '牌送来时已验好洗好。',
      preshuffled_none: '每副新牌都要验正面和背面。',
      countAtChange: '换钱箱时要清点筹码盘。',
      countAtChange_none: '换钱箱时不清点筹码盘。',
      roundsAnHour: '目标是每小时 {{sum}} 局。',
    },
    shiftHeading: {
      callFrom: '买码报数',
      approveFrom: '大额买码',
      bothSides: '现金',
      approveColourUp: '换大码',
      preshuffled: '新牌',
      countAtChange: '钱箱',
      roundsAnHour: '速度',
    },
  },
};

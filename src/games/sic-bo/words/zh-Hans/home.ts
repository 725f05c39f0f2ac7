export const home = {
  game: {
    'sic-bo': {
      name: '骰宝',
      pitch: '学做骰宝荷官，从摇骰到最后一笔赔付。每个失误都会指出、讲解并计分。',
      note: '各赌场的赔率和限红不同，请与你所在赌场的台面核对。',
      house: { macau: '澳门赌台', online: '线上赌台' },
      page: { player: { name: '玩家视角', about: '用练习筹码下注，熟悉台面' } },
      says: {
        place: { rules: { about: '查规则、查术语，或验一组骰子' } },
        choice: {
          extent: {
            point: { name: '只找中奖格', about: '不亮灯，指出中奖格。' },
            deal: { name: '做到开出结果', about: '摇骰、主持下注，再输入点数。' },
            full: { name: '完整一局', about: '接着杀输注、赔赢注。' },
          },
        },
        card: { linkAbout: '在任何设备上打开，骰子和注码都相同。' },
        nudge: {
          guided: { reason: '流程就是这样。现在换你上台，教练在旁指导。' },
          practice: { reason: '你已经可以不靠教练主持了。' },
        },
      },
    },
  },
};

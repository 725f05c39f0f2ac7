export const home = {
  game: {
    'bo-bing': {
      name: '博饼',
      pitch: '学做厦门中秋博饼的裁判。每个失误都会指出、讲解并计分。',
      note: '各桌习俗不同，正式开博前请先约定规则。',
      house: { traditional: '传统', 'old-custom': '旧俗', tournament: '比赛', final: '决赛' },
      says: {
        roundNumber: '第 {{number}} 局',
        home: {
          deal: '执裁一局',
          start: '开始执裁',
          start_watch: '观摩一局',
          past: '各局记录',
          noneYet: '你执裁过的各局会连同成绩单列在这里，只保存在本设备上。',
        },
        place: {
          course: { about: '简短课程，每课都上桌实操' },
          rules: { about: '查规则、查术语，或验一掷' },
          houses: { about: '传统、比赛或自定规则' },
        },
        choice: {
          mode: { watch: { about: '看一局标准示范，逐步讲解。' }, guided: { about: '你来执裁，教练提示下一步。' } },
          extent: {
            short: { name: '短局', about: '只博最后几份奖品，难判的都在这里。' },
            full: { name: '完整一局', about: '从开局一掷到 63 份奖品全部博完。' },
          },
          events: { busy: { about: '多数局都有很多次。' } },
        },
      },
    },
  },
};

export const rewordings = {
  game: {
    'bo-bing': {
      says: {
        roundTakenOver: '第 {{number}} 局（中途接手）',
        card: {
          watched: '标准示范局',
          notKept: '观摩的局不计入你的成绩。',
          clean: '本局零失误',
          next: '下一局',
          again: '重来本局',
          link: '本局链接',
          linkAbout: '在任何设备上打开，骰子和玩家都相同。',
          saveFile: '保存本局文件',
        },
        nudge: {
          guided: { reason: '流程就是这样。现在换你主持，教练在旁指导。', label: '在指导下执裁' },
          practice: { reason: '你已经可以不靠教练执裁了。' },
        },
        houses: {
          noneYet: '要录入你们这桌的规则，请在下方挑一套最接近的，选择“复制并编辑”。也可以导入别人发来的场规。',
          edit: { newName: '我的博饼桌' },
        },
        learn: {
          course: { about: '共 {{of}} 课，已完成 {{done}} 课。每课都上桌实操。你的规则：{{house}}。' },
          lesson: { courseDone: '这是最后一课。接下来靠特训和练习局来巩固。' },
          today: {
            practice: '练习局',
            practiceAbout: '课程已学完，也没有待复习的内容。在无提示下执裁整局吧。',
            deal: '执裁一局练习',
          },
          progress: {
            about: '根据你在本设备上的课程、特训和已完成的各局统计。',
            accuracyAbout: '每个执裁日里，无教练提示时做对的步骤所占比例。',
            noData: '暂无数据。不靠教练执裁后，这里就会有图表。',
          },
          ready: {
            rounds: {
              name: '整局',
              basis: '最近 {{rounds}} 次完整练习局，每局都不低于 {{score}} 分。中途接手的不算。',
            },
          },
          drills: { oneSkillAbout: '反复练习一局中的某一步。' },
          drill: { par: '据我们自己估计，熟练的裁判每题约需 {{seconds}} 秒。' },
          book: { about: '你的规则：{{house}}。各地习俗不同，正式开博前请先约定。' },
        },
      },
    },
  },
};

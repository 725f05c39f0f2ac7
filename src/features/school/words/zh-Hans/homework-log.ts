export const homeworkLog = {
  kind: {
    housePublished: '发布了场规“{{house}}”。',
    houseRevised: '发布了场规“{{house}}”的第 {{revision}} 版。',
    houseRemoved: '移除了场规“{{house}}”。',
    houseChosen: '为班组选用了场规“{{house}}”。',
    homeworkMoved: '把作业的截止日期从 {{from}} 改为 {{due}}。',
    homeworkTakenBack: '撤回了 {{due}} 截止的作业。',
    planTakenBack: '撤回了一份三周计划。',
  },
  name: {
    housePublished: '发布场规',
    houseRevised: '修订场规',
    houseRemoved: '移除场规',
    houseChosen: '选用场规',
    homeworkMoved: '更改截止日期',
    homeworkTakenBack: '撤回作业',
    planTakenBack: '撤回计划',
  },
};

export const recordsRefusal = {
  ownRecord: '这是你本人的记录，或与你同名。必须由另一位主管签核或更改。',
  badgeInUse: '学校里已有人使用工号 {{badge}}，因此未保存。如果此人在别的班组，管理员可以将其调过来。',
  mergeJoined: '{{name}} 已用设备加入，这条记录必须保留。请打开此人的页面，把另一条记录并入其中。',
  mergeJoined_both:
    '两人都已用设备加入，因此不能合并。请保留一条记录，把它的个人加入码给另一台设备，然后删除另一条记录。',
  dateFixed: '这次考试的日期由学校服务器的时钟记录，不能改成更晚的日期。',
  dateFixed_withdrawn: '已撤销证书的日期不能更改。',
  ownLink: '你的账号已与名册上你本人的记录关联。只有另一位管理员可以更改。',
  noSuchMark: '这份成绩中没有这个扣分项。',
  noGroupYet: '请先创建班组。名册上的每个人都属于一个班组。',
  noResult_school: '学校没有这份成绩，可能已被删除。',
  noObservedTest_school: '学校没有这次现场观察测试，可能已被删除。',
  notOnDevice_school: '学校没有这套试卷，可能已被删除。',
};

export const homeworkRefusal = {
  stale_homework: '刚才有人更改了此项，所以你的更改没有保存。请查看后再试。',
  dueInPast: '那一天已经过去。请选择今天或之后的日期。',
  dueTooLate: '作业的截止日期必须在一年之内。',
  badTimeZone: '学校无法识别此设备的时区。',
  taskNotInHouse: '部分任务在班组的场规（{{house}}）中不存在。',
  guidedHasNoScore: '只有没有教练的整局才能设最低分。',
  notInThisGroup: '其中有人不在这个班组。请重新加载页面。',
  tooMuchHomework: '一个班组最多可有 {{most, grouped}} 份作业。请撤回一些旧作业。',
  noBuiltInHouse: '此游戏没有这个内置场规。现有：{{allowed, list}}。',
  houseOfOthers: '另一位主管的班组正在使用此场规。请发布为新的场规。',
  houseNameTaken: '学校已有名为“{{name}}”的场规。',
  houseInUse: '仍有班组在使用此场规。请先为它换一个场规。',
};

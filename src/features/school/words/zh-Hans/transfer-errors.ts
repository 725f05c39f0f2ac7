export const transferRefusal = {
  moveNothing: '这份备份里没有名册、场规、试卷或成绩。学员的练习记录由本人在加入时带来。',
  moveUnreadable: '记录已损坏，无法读取。',
  moveRefused: '它不符合游戏规则。请在设备上打开，查看原因。',
  moveTooLarge: '记录超过 {{megabytes}} MB。',
  moveOtherGroup: '此人或此记录已在学校中，属于不归你管的班组。',
  moveBadgeTaken: '在学校里，这个工号属于 {{name}}。请先在学校更正姓名或工号，再重新迁入。',
  moveAmbiguous: '有多人同名。请先在学校名册中填好各人的工号，再重新迁入。',
  moveDiffers: '学校已有这条记录，并保留学校的审核内容。请打开记录，把设备上做过的操作再做一次。',
  moveOwnRecord: '这是你本人的记录。请让另一位主管迁入。',
  moveWithdrawn: '学校已撤销这次应试的证书。',
  moveFuture: '通过日期在未来。请在设备上更正日期，再重新备份。',
};

export const signIn = {
  title: '登录',
  about: '供教员、主管和审计员使用。',
  username: '登录名',
  password: '密码',
  newPassword: '新密码',
  passwordRule: '至少 {{min}} 个字符。',
  show: '显示',
  hide: '隐藏',
  inClear:
    '同一 Wi-Fi 上的其他人可能看到在这里输入的密码。请尽量在运行学校的电脑上登录；否则，请使用你在别处不用的密码。让学校使用 HTTPS 即可消除此风险。',
  forgot: '忘记密码？管理员可以给你发送新链接。也可以在学校的电脑上运行此命令来生成：',
  learner: '我是学员',
  notSetUp: {
    title: '这所学校尚未设置',
    about: '学校启动时输出了一个链接。请打开该链接来创建管理员。',
  },
  setUp: {
    title: '设置你的学校',
    about: '你将成为管理员。下一步会显示供学员加入的二维码。',
    schoolName: '学校或赌场名称',
    name: '你的姓名',
    nameNote: '它会印在你签核的证书上。',
    firstGroup: '班组 1',
    go: '创建学校',
  },
  choose: {
    title: '设置你的密码',
    about: '此链接供 {{name}} 使用，只能用一次。',
    go: '保存并登录',
  },
};

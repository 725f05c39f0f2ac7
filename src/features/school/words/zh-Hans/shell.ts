export const school = {
  tab: {
    class: '全班',
    homework: '作业',
    roster: '名册',
    exams: '试卷',
    results: '成绩',
    observed: '现场观察',
    manage: '学校',
  },
  group: '班组',
  person: {
    tabs: '此人的各项页面',
    person: '考试与资料',
    learner: '练习记录',
    devices: '加入码和设备',
    'person-data': '导出或清除',
  },
  everyGroup: '全部班组',
  signedInAs: '当前登录：{{name}}（{{role}}）。',
  role: { administrator: '管理员', supervisor: '主管', auditor: '审计员' },
  noGroup: {
    title: '先创建一个班组',
    administrator: '班组是一个班级或一队荷官。创建之后，学员就可以加入。',
    supervisor: '你还没有班组。请创建一个，或请管理员分配。',
    auditor: '学校还没有班组。',
    make: '创建班组',
  },
  backups: {
    title: '备份',
    how: '学校不会自动备份。请经常在学校的电脑上运行这条命令，无需停止学校。',
    about:
      '如果启动学校时用了 --data 或 DATABASE_URL，这里也要用同样的设置。请把文件妥善保存在另一块磁盘上，其中有所有人的记录和为证书签名的密钥。',
  },
  place: {
    groups: { name: '班组', about: '班级和团队，以及学员如何加入。' },
    staff: { name: '教职人员', about: '管理员、主管和审计员。' },
    houses: { name: '场规', about: '本校教授的规则。' },
    expiring: { name: '即将到期的证书', about: '谁需要在 30、60 或 90 天内重新考试。' },
    'move-in': { name: '迁入记录', about: '从备份导入名册、试卷和成绩。' },
    log: { name: '日志', about: '每一次签核、豁免、删除和角色变更。' },
    account: { name: '我的账户', about: '修改密码或退出登录。' },
  },
};

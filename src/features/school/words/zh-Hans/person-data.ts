export const personData = {
  title: '学校保存的记录',
  about: '导出的是一个 JSON 文件，包含有关此人的全部记录，不含密码或加入码。',
  count: {
    results: '考试成绩',
    certificates: '带签名的证书',
    observed: '现场观察测试',
    practice: '练习题和牌局',
    tablets: '已登录的设备',
    merged: '已合并的名册条目',
  },
  export: '导出全部记录',
  erase: {
    title: '抹除此人',
    about: '这会从学校删除其姓名和全部记录。其设备将退出登录，其证书将显示为已撤销。',
    remains: '日志只记下有人被抹除，不记姓名。以前的备份和其本人的设备中仍有记录。',
    action: '永久抹除',
    ask: '要抹除 {{name}} 吗？',
    warning: '其全部成绩、证书和练习记录都将删除，且无法撤销。如需留存，请先导出。',
  },
  erased: { title: '已抹除', about: '学校已不再保存此人及其记录。', toRoster: '打开名册' },
};

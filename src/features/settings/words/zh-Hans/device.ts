export const device = {
  settings: '设置',
  learners: '学员',
  learnerIs: '{{name}}：切换学员',
  unnamed: '未命名学员',
  translated: '韩文和中文由模型翻译，未经母语者校对。',
  atRisk: '此浏览器可能清除你的记录。',
  backUp: '备份',
  update: { ready: '新版本已就绪。', take: '立即更新', otherPages: '请先关闭 Dragon Head 的其他标签页和窗口。' },
};

export const elsewhere = {
  title: '已在另一个标签页中打开',
  about: '这一局已转到另一个标签页继续，你在这里的操作都已保留。',
  here: '在这里继续',
};

export const openLink = {
  openLink: {
    how: '请复制场规、考试或牌局的链接，粘贴到此框中。也可以粘贴含有链接的整条消息。',
    open: '打开',
    paste: '粘贴并打开',
    noClipboard: '浏览器不允许 Dragon Head 读取你复制的内容。请长按输入框，然后选择“粘贴”。',
    why: '在 iPad 上，点按链接会在 Safari 中打开，而 Safari 的记录是单独保存的。把链接粘贴到这里，场规或成绩就会保存在本应用中。',
  },
  trouble: {
    noLink_empty: '输入框是空的。请复制链接，再粘贴到框中。',
    noLink_other:
      '这段文字中没有场规、考试或牌局的链接。请重新复制完整的链接。如果是短链接，请先在浏览器中打开，再复制完整的地址。',
  },
};

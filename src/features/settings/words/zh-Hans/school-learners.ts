export const schoolLearners = {
  signedIn: '已登录学校',
  needsCode: '需要学校的代码',
  signOutTitle: '让 {{name}} 退出学校登录？',
  signOutWarning: '再次登录需要代码。现在无法发送的记录会为其保留。',
  signOut: '退出登录',
  unsent: '其中 {{count, grouped}} 条记录尚未发送到学校，将会丢失。',
};

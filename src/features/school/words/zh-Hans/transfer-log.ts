export const transferLog = {
  kind: {
    movedIn_people: '从设备迁入了 {{added}} 人。',
    movedIn_records: '从设备迁入了 {{added}} 条场规、试卷、成绩或现场观察测试记录。',
    signOffMovedIn: '迁入了“{{exam}}”的一份成绩（{{result}}），它在设备上以 {{signer}} 的名义签核。',
    waiversMovedIn: '迁入了“{{exam}}”的一份成绩（{{result}}），其中 {{waivers}} 处扣分已豁免。',
    observedMovedIn: '迁入了一次现场观察测试，它在设备上以 {{signer}} 的名义判定。',
    personErased: '抹除了一个人及其全部记录。',
    schoolRestored: '用 {{madeAt}} 的备份恢复了学校。',
  },
  name: {
    movedIn: '迁入',
    signOffMovedIn: '迁入的签核',
    waiversMovedIn: '迁入的豁免',
    observedMovedIn: '迁入的现场观察测试',
    personErased: '抹除',
    schoolRestored: '恢复',
  },
};

export const roomLog = {
  kind: {
    sittingOpened: '开放了一场“{{exam}}”。',
    sittingStarted: '“{{exam}}”已开考。考生：{{number}} 人。',
    latecomerAdmitted: '准许一名迟到者参加“{{exam}}”，并开始计时。',
    tabletSwapped: '把一名考生的“{{exam}}”移到了另一台设备。',
    attemptEnded: '结束了一名考生的“{{exam}}”。',
    sittingEnded: '结束了本场“{{exam}}”。当时仍在作答：{{number}} 人。',
  },
  name: {
    sittingOpened: '开放场次',
    sittingStarted: '开考',
    latecomerAdmitted: '迟到者入场',
    tabletSwapped: '更换设备',
    attemptEnded: '结束作答',
    sittingEnded: '结束场次',
  },
};

export const exam = {
  exam: {
    kind: { short: 'End of a game', throws: 'Naming throws', leads: 'Ruling on the zhuangyuan' },
    task: {
      short: 'Run this game to its end.',
      throws: 'Name this throw.',
      leads: 'Rule on who holds the zhuangyuan.',
    },
    incident: {
      'second-throw': 'Holder throws a second zhuangyuan',
      challenge: 'Challenge for the zhuangyuan',
      'extra-prize': 'Throw wins an extra prize',
      'die-out': 'Die out of the bowl',
      'turn-missed': 'Turn missed',
      forfeit: 'Player forfeits',
      'no-zhuangyuan': 'Nobody throws a zhuangyuan',
      'time-up': 'Time runs out',
    },
    blueprint: { audition: 'Audition', recertification: 'Recertification' },
  },
};

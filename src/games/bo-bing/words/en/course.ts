export const course = {
  unit: { throws: 'Throws and prizes', game: 'Running a game', tournament: 'The tournament' },
  lesson: {
    throws: { title: 'Name the throw', about: 'Six prizes, and nothing.' },
    prizes: { title: 'Handing out prizes', about: 'What a throw wins, extras included.' },
    zhuangyuan: { title: 'Who holds the zhuangyuan', about: 'Rank one top throw against another.' },
    start: { title: 'Who starts, who is next', about: 'The opening count and the order of play.' },
    ending: { title: 'Ending a game', about: 'Referee the last few prizes.' },
    customs: { title: 'Your table’s customs', about: 'Where your table differs from the usual rules.' },
    'empty-turns': { title: 'Dice out and empty turns', about: 'Void throws, skipped turns and forfeits.' },
    'throw-off': { title: 'Time and the throw-off', about: 'How a tournament game is closed.' },
  },
  teach: {
    fours:
      'Fours win. With no better throw, one is a yixiu, two an erju, three a sanhong, and four or more a zhuangyuan.',
    others:
      'Three throws need no count of fours: four of another number is a sijin, five or six alike a zhuangyuan, and 1 to 6 a duitang.',
    grades:
      'From the top: golden flowers (four fours and two ones), six fours, six ones, six of another number, five fours, five of another number, four fours.',
    ties: 'Within a kind, the dice outside the set decide; six alike go by their number. So five threes and a five beat five sixes and a three.',
    'grades_sixes-equal':
      'From the top: golden flowers (four fours and two ones), six fours, six of another number, five fours, five of another number, four fours.',
    ties_customs: '{{five, word(in: boBing.tie)}} {{six, word(in: boBing.tie)}} $t(boBing.tie.four)',
    traditionalOut:
      'In the traditional game a die out of the bowl only voids the throw, unless the table keeps the old custom of skipping a turn. A tournament is stricter:',
  },
  drill: {
    name: { title: 'Name the throw', task: 'Call this throw.' },
    higher: { title: 'Which zhuangyuan is higher', task: 'Who holds the zhuangyuan now?' },
  },
  skill: {
    'name-zhuangyuan': 'Calling a zhuangyuan',
    'name-duitang': 'Calling a duitang',
    'name-sanhong': 'Calling a sanhong',
    'name-sijin': 'Calling a sijin',
    'name-erju': 'Calling an erju',
    'name-yixiu': 'Calling a yixiu',
    'name-nothing': 'Calling nothing',
    prizes: 'Prizes and extras',
    start: 'Who starts',
    turns: 'The order of play',
    zhuangyuan: 'Ranking zhuangyuans',
    'die-out': 'A die out of the bowl',
    forfeit: 'Empty turns',
    ending: 'Ending the game',
    'throw-off': 'The throw-off',
  },
};

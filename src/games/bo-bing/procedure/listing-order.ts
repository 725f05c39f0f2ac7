// The order in which users have always seen these listed. A new move or mark needs no entry: it is listed after them.

/** In the message about a move of an unknown type. */
export const MOVE_ORDER = ['wait', 'end', 'pass', 'crown', 'forfeit', 'gift', 'register', 'call', 'award'] as const;

/** In the exam editor, and in the message about an unknown mark. */
export const MARK_ORDER = [
  'started-early',
  'wrong-starter',
  'wrong-turn',
  'call-missed',
  'wrong-call',
  'void-missed',
  'wrong-prize',
  'prize-missed',
  'wrong-holder',
  'wrong-forfeit',
  'wrong-end',
  'wrong-gift',
  'wrong-winner',
  'needless-call',
] as const;

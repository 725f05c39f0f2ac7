// The order in which users have always seen these listed. A new move or mark needs no entry: it is listed after them.

/** In the message about a move of an unknown type. */
export const MOVE_ORDER = [
  'wait',
  'cover',
  'lift-lid',
  'press',
  'bell',
  'finish',
  'clasp',
  'call',
  'refuse',
  'allow',
  'take',
  'announce',
  'key',
  'pay',
  'point',
] as const;

/** In the exam editor, and in the message about an unknown mark. */
export const MARK_ORDER = [
  'winner-unpaid',
  'clasp-open',
  'shaken-uncovered',
  'too-few-presses',
  'opened-early',
  'over-limit',
  'void-rule',
  'no-bell',
  'call-missed',
  'late-bet',
  'shaken-again',
  'lid-early',
  'bad-throw-read',
  'good-throw-voided',
  'wrong-announcement',
  'wrong-key',
  'settled-early',
  'winner-taken',
  'loser-left',
  'paid-early',
  'loser-paid',
  'wrong-pay',
  'wrong-winners',
  'needless-call',
] as const;

/** Everything that can be due, each with the key of the coach's words for it. Lessons and exams go by the id alone. */
export const DUTIES = {
  'pay-old': 'payOld',
  cover: 'cover',
  clasps: 'clasps',
  press: 'press',
  'sign-lights': 'signLights',
  'open-betting': 'openBetting',
  request: 'request',
  'wait-for-bets': 'waitForBets',
  'over-limit': 'overLimit',
  bell: 'bell',
  'late-bet': 'lateBet',
  'call-opening': 'callOpening',
  'lift-lid': 'liftLid',
  'read-dice': 'readDice',
  key: 'key',
  point: 'point',
  take: 'take',
  pay: 'pay',
  finish: 'finish',
  done: 'done',
} as const;

export type DutyId = keyof typeof DUTIES;

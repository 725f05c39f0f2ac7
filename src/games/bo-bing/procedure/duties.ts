/** Everything that can be due, each with the key of the coach's words for it. Lessons and exams go by the id alone. */
export const DUTIES = {
  'wait-for-seats': 'waitForSeats',
  open: 'open',
  count: 'count',
  pass: 'pass',
  'call-throw': 'callThrow',
  forfeit: 'forfeit',
  crown: 'crown',
  challenge: 'challenge',
  award: 'award',
  'throw-off': 'throwOff',
  'throw-off-pass': 'throwOffPass',
  'throw-off-crown': 'throwOffCrown',
  'throw-off-prize': 'throwOffPrize',
  end: 'end',
  gift: 'gift',
  register: 'register',
  done: 'done',
} as const;

export type DutyId = keyof typeof DUTIES;

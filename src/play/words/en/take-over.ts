export const takeOver = {
  title: { 'put-right': 'Put right', again: 'Made again', another: 'Not right yet', unknown: 'Taken over' },
  slip: {
    'put-right': 'You took over for the slip “{{title}}”, and you put it right.',
    again: 'You took over for the slip “{{title}}”, and you made that kind of slip again.',
    another: 'You took over for the slip “{{title}}”. You did not repeat it, but you made another in the same step.',
  },
  since_zero: 'You made no slips after you took over.',
  since_one: 'You made 1 slip after you took over.',
  since_other: 'You made {{count}} slips after you took over.',
  kept_one: 'The score also counts 1 slip from before you took over.',
  kept_other: 'The score also counts {{count}} slips from before you took over.',
  notClean: 'This was a second try, so it does not count as a clean score. Try a new one from the start.',
  before: 'Before you took over',
  after: 'After you took over',
};

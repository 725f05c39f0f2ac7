import { addWords, type WordFile } from '../../../../i18n';

/** The players' remarks, which must be short enough for a bubble, and the moving of a card along its row. */
export const room = {
  says: {
    won: { 1: 'Yes!', 2: 'Thank you!', 3: 'Lucky seat!' },
    lost: { 1: 'Oh, well.', 2: 'Not again!', 3: 'Next time.' },
    pushed: { 1: 'Still alive.', 2: 'I’ll take that.', 3: 'So close!' },
    copy: { 1: 'But that’s a tie!', 2: 'We’re equal!', 3: 'Ties go to you?' },
    wrongTake: { 1: 'I didn’t lose!', 2: 'That’s my bet!', 3: 'Hey, put it back!' },
    wrongPush: { 1: 'Look again!', 2: 'Are you sure?', 3: 'That’s not right!' },
    early: { 1: 'Not so fast!', 2: 'Look first!', 3: 'Hey, wait!' },
    short: { 1: 'I’m short here.', 2: 'Is that all?', 3: 'Count it again.' },
    hurry: { 1: 'Let’s go, dealer!', 2: 'We’re waiting.', 3: 'Any time now.' },
  },
  saying: '{{name}} says: {{words}}',
  moveCard: 'Move a card',
  orDrag: 'or drag it sideways',
  toPosition: 'To position {{position}}',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/room': WordFile<'paiGow.room', typeof room>;
  }
}
addWords('games/pai-gow/room', 'paiGow.room', room);

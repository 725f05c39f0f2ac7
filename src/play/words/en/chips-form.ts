import { addWords, type WordFile } from '../../../i18n';

/** The part of a house editor that is about real chips. */
export const chipsForm = {
  about: 'These apply when a table is set to real chips.',
  colour: 'Chip {{number}}: colour',
  value: 'Value, $',
  remove: 'Remove chip {{number}}',
  add: 'Add a chip',
  usual: 'Use the usual chips',
  fault: {
    range: 'Use a multiple of 25¢, up to {{most, money}}.',
    smallChips: 'Keep a 25¢ chip and a $1 chip, so that every sum can be paid.',
    chipsTooSmall: 'Add a larger chip. The largest bet would take more than 1,000 of these.',
    sameChipValue: 'Two chips have the same value.',
    sameChipColour: 'Two chips have the same colour.',
  },
  call: {
    label: 'A player’s first chip of $100 or more',
    false: 'No call',
    true: 'Call its colour',
  },
};

declare module '../../../i18n' {
  interface WordFiles {
    'play/chips-form': WordFile<'chipsForm', typeof chipsForm>;
  }
}
addWords('play/chips-form', 'chipsForm', chipsForm);

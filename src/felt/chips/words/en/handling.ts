import { addWords, type WordFile } from '../../../../i18n';

/** What a dealer does with real chips. */
export const handling = {
  tube: 'Tube of {{chip, money}} chips: {{held}}',
  out: 'Chips from the rack: {{chips}}',
  change: 'Taken: {{taken}}. Change from the rack: {{chips}}',
  taken: 'Taken',
  takeMore: 'Take from the rack',
  takeOne: 'Take {{chips}}',
  putBack: 'Put back {{chips}}',
  times: 'Make {{chips}} ×{{times}}',
  sizeIn: 'Size in',
  sizeInColour: 'Size in: {{colour}}',
  setDown: 'Set down',
  prove: 'Cut and prove',
  stackUp: 'Stack up',
  breakDown: 'Break down',
  restack: 'Restack',
  missed:
    'No chips came. Tap a tube for one, or drag up for more. To size in, drag from a tube onto a bet that has that colour.',
  undo: 'Undo',
  clear: 'Clear',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'felt/chips/handling': WordFile<'handling', typeof handling>;
  }
}
addWords('felt/chips/handling', 'handling', handling);

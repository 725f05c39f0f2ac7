import { addWords, type WordFile } from '../../../../i18n';

/** The screens that list, share and edit any game's houses. */
export const houses = {
  title: 'Houses',
  own: 'Your houses',
  builtIn: 'Built in',
  noneYet:
    'To enter your own casino’s rules, pick the nearest house below and choose Copy and edit. Or import a house that someone has sent you.',
  damaged_one: 'One stored house cannot be read, and is left out. The others are not affected.',
  damaged_other: '{{count}} stored houses cannot be read, and are left out. The others are not affected.',
  inUse: 'In use',
  import: 'Import a file',
  notImported: 'The file was not imported, and nothing has changed.',
  print: 'Print',
  do: {
    use: 'Use',
    edit: 'Edit',
    copy: 'Copy and edit',
    compare: 'Compare',
    card: 'House card',
    share: 'Share',
    delete: 'Delete',
  },
  deleteTitle: 'Delete “{{name}}”?',
  deleteWarning:
    'This cannot be undone, unless you have kept its file or link. Rounds that were dealt in it keep their scorecards.',
  share: {
    title: 'Share “{{name}}”',
    tooLong:
      'This house is too big for a QR code. Send the link or the file instead. If a message cuts the link short, send the file.',
    onlyHere:
      'This address works only on this computer. For other devices, start Dragon Head with --lan, or send the file.',
    link: 'Link to this house',
    about: 'The link and the code hold the whole house as it is now. After a change, share it again.',
    file: 'Save house file',
  },
  receive: {
    ask: 'This house is not on this device yet. Look it over below. Do you want to save it, and deal by it?',
    ask_same: 'This device already has this very house.',
    ask_namesake:
      'This device has a different house of the same name. You can keep both, or replace yours with the one below.',
    keep: 'Save and use',
    keep_same: 'Use it',
    keep_namesake: 'Keep both',
    replace: 'Replace mine',
    decline: 'Not now',
  },
  compare: {
    title: 'Compare houses',
    from: 'The house you know',
    to: 'The house you are learning',
    variations: 'To check a house way alone, choose a built-in way in the first list.',
  },
  edit: {
    new: 'New house',
    title: 'Edit house',
    newName: 'My casino',
    name: 'Name of the house',
    nameFault: 'Give it a plain name of up to 60 characters.',
    save: 'Save',
    warningTitle: 'Save this house as it is?',
    saveAnyway: 'Save anyway',
    discard: 'Discard changes',
    discardTitle: 'Discard your changes?',
    discardWarning: 'Every setting goes back to what it is in “{{name}}”.',
    outdated:
      'You have changes to “{{name}}” that you never saved. The house may have been replaced since, so they will not be saved over it.',
    branch: 'Open my changes as a new house',
    dropDraft: 'Discard them, and edit the house as it is now',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/houses/houses': WordFile<'houses', typeof houses>;
  }
}
addWords('features/houses/houses', 'houses', houses);

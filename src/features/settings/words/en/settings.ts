import { addWords, type WordFile } from '../../../../i18n';

/** The settings, the backup, and the list of learners. */
export const settings = {
  on: 'On',
  off: 'Off',
  language: {
    title: 'Language',
  },
  table: {
    title: 'Language of the table',
    about:
      'The table is in English, as an audition usually is. Someone who reads the app in Korean or Chinese can choose that language for the table too.',
    voice: 'This device has a voice for {{language, word(in: settings.table.name)}}. It needs no network.',
    noVoice:
      'This device has no voice of its own for {{language, word(in: settings.table.name)}}, so the words are only shown. You may be able to add one in the device’s settings for speech.',
    try: 'Try the voice',
    sample: 'Welcome to the table. Good luck.',
    name: { en: 'English', ko: 'Korean', 'zh-Hans': 'Chinese' },
  },
  comfort: 'Seeing and hearing',
  switch: {
    'four-colours': { name: 'Four-colour suits', about: 'Diamonds are blue, and clubs are green.' },
    'plain-cards': {
      name: 'Large, plain cards',
      about: 'Keeps the large faces at a Pai Gow table with real chips, in place of casino cards.',
    },
    'large-text': { name: 'Larger text', about: 'For the coach, the menus and every page.' },
    'less-motion': { name: 'Reduced motion', about: 'Cards and chips go straight to their places.' },
    voices: { name: 'Voices', about: 'The dealer, the players and the floor speak. Sound must be on too.' },
    sound: { name: 'Sound', about: 'Cards, dice and chips. All that you hear is also shown.' },
  },
  keeping: {
    title: 'On this device',
    offline: {
      unavailable:
        'With no network, only a page that is already open goes on working here. To install the app and open it offline, use an https address.',
      fetching: 'The app is being saved for use offline…',
      ready:
        'The app works here with no network. To install it, choose Install or Add to Home Screen in the browser’s menu.',
      update: 'The app works here with no network. A new version is waiting on the home screen.',
    },
    persistent: 'This browser has agreed to keep your records until you delete them.',
    evictable:
      'This browser may clear your records when space runs short, and Safari does so after seven days without a visit. Installing the app guards against that. Back up often.',
  },
  backup: {
    title: 'Backup',
    save: 'Save a backup',
    restore: 'Restore from a file',
    never: 'No backup has been made on this device.',
    last: 'Last backup: {{date}}',
    working: 'Working. Keep this page open…',
    saved: 'Look for {{name}} in your downloads, and keep a copy off this device.',
    partial: 'This browser’s storage could not be read, so the file holds only what was done since this page opened.',
    about:
      'One file holds all of the records, houses and choices on this device, up to {{megabytes}} MB unpacked. A restore shows you what it will add before it changes anything.',
  },
  learners: {
    about: 'Each learner has their own rounds, progress and choices. Tap a name to carry on as that learner.',
    current: 'Learning now',
    records_zero: 'No records yet',
    records_one: '{{count}} record',
    records_other: '{{count}} records',
    add: 'Add a learner',
    name: 'Name',
    save: 'Save',
    cancel: 'Cancel',
    empty: 'Type a name.',
    taken: 'Another learner here has that name.',
    rename: 'Rename',
    renameWho: 'Rename {{name}}',
    delete: 'Delete',
    deleteWho: 'Delete {{name}}',
    warning: 'Delete {{name}}, with all of their rounds and progress? Only a backup can bring them back.',
    deleteForGood: 'Delete for good',
    merge: 'Merge',
    mergeWho: 'Merge {{name}} into another learner',
    mergeAsk: 'Which of these learners is the same person as {{name}}?',
    mergeWarning: 'All of the rounds and progress of {{name}} will go to {{into}}. This cannot be undone.',
  },
  failure: {
    unchanged: '{{cause}} Nothing was changed.',
    full: 'This device’s storage is full. You can go on dealing.',
    unavailable: 'This browser is not letting records be kept. You can go on dealing.',
    wrongFormat: 'This is not a Dragon Head backup.',
    damagedFile: 'The file is damaged, or has been cut short.',
    tooMany: 'The file has more than the limit of {{records}} records.',
    tooMuch: 'The records here come to more than a backup’s limit of {{megabytes}} MB.',
    unknownStore: 'The file has records of a kind that this version does not know: “{{store}}”. Update Dragon Head.',
    badRecord: 'Entry {{number}} under “{{store}}” is not a record with an id.',
    builtOn:
      'The restore cannot be undone any more. Work has been done since with what it brought, and that work would be lost.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/settings/settings': WordFile<'settings', typeof settings>;
  }
}
addWords('features/settings/settings', 'settings', settings);

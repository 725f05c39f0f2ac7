import { addWords, type WordFile } from '../../../i18n';

export const cliErrors = {
  unknownCommand: 'There is no command "{{name}}". The commands are {{names, list}}. For help, add --help.',
  unknownWay: 'There is no house way "{{name}}". The ways are {{names, list}}.',
  unknownHouse: 'There is no house "{{name}}". Give a house file, or one of: {{names, list}}.',
  unknownGame: 'There is no game "{{name}}". The games are: {{names, list}}.',
  otherGame: 'This command is for {{names, list}} only, not for {{name}}.',
  paiGowOption: '--{{option}} is for pai-gow only, not for {{game}}.',
  noChips: '--chips is not for {{game}}, which has no chips.',
  needsShift: '--minutes is the length of a shift. Add --shift.',
  shiftChips: 'A shift always has real chips. Leave out --chips.',
  unknownEncoding: 'There is no encoding "{{name}}". The encodings are {{names, list}}.',
  unknownSheet: 'No sheet with rows in it is called "{{name}}". The sheets are: {{names, list}}.',
  noSheets: 'This file is text, so it has no sheets. Leave out --sheet.',
  emptySeed: 'The seed is empty. Give any text, such as --seed monday.',
  longSeed: 'An exam’s seed has at most {{most}} characters.',
  noHands: 'There are no cards to set. Give seven, or one hand for each line of standard input.',
  fileAmongCards:
    '{{path}} is a file, not a card. Give one file alone, or seven cards. For the joker, put * in quotes.',
  longLine: 'A line is longer than the limit of {{limit}} characters.',
  unreadable: 'Cannot read {{path}}: {{reason}}',
  unreadable_ENOENT: 'There is no file {{path}}.',
  unreadable_EISDIR: '{{path}} is a folder, not a file.',
  unreadable_EACCES: 'You do not have permission to read {{path}}.',
  badPort: 'A port is a whole number from 0 to 65535, not "{{port}}".',
  cannotListen: 'Cannot listen on port {{port}}: {{reason}}',
  cannotListen_EADDRINUSE: 'Port {{port}} is taken. Stop what is using it, or choose another with --port.',
  cannotListen_EACCES: 'You do not have permission to use port {{port}}. Choose one above 1023 with --port.',
  badOrigin: '--origin is an address with no path, such as https://school.example.com, not "{{text}}".',
  certWithoutKey: 'HTTPS needs both --cert and --key.',
  badCertificate: 'The files of --cert and --key are not a certificate and its key, in PEM: {{reason}}',
  badDatabaseUrl: 'DATABASE_URL must begin with postgres://. To use the built-in database, unset it.',
  cannotOpenSchool: 'Cannot open the school’s records in {{folder}}: {{reason}}',
  cannotOpenSchool_postgres: 'Cannot open the PostgreSQL database of DATABASE_URL: {{reason}}',
  newerSchool: 'A newer release of Dragon Head has used these records. Install that release, or restore a backup.',
  notBuilt: 'There is no built app in {{folder}}. Run "npm run build" first.',
};

declare module '../../../i18n' {
  interface WordFiles {
    'cli/errors': WordFile<'refusal', typeof cliErrors>;
  }
}
addWords('cli/errors', 'refusal', cliErrors);

import { addWords, type WordFile } from '../../../i18n';

export const school = {
  about: 'run a school: one roster, homework, a live class, exams and signed certificates',
  data: 'the folder for the school’s records (default: {{folder}})',
  cert: 'a certificate for HTTPS, in PEM',
  key: 'the certificate’s private key, in PEM',
  origin: 'the address that tablets use, such as https://school.example.com',
  postgres: '\nTo keep the records in PostgreSQL, set DATABASE_URL.',
  local: 'The school is running. Staff sign in at {{url}}',
  records_sqlite: 'Its records are in {{folder}}',
  records_postgres: 'Its records are in PostgreSQL.',
  tablets: 'Tablets reach it at {{url}}',
  onlyHere: 'Only this computer can reach it. To let tablets join, start it with --lan.',
  plain:
    'This is plain http, so others on this network could read a password. Use a network that you trust.\nAway from it, a tablet goes on working only while its page stays open. Installing the app needs HTTPS: see --help.',
  setUp: '\nTo begin, open this link and make the administrator’s account. It works once.\n{{url}}\n',
  reset: {
    about: 'print a one-time link with which a member of staff chooses a new password',
    name: 'the name that they sign in with',
    done: 'They are signed out everywhere. This link lets them choose a new password. It works once.\n{{url}}',
  },
};

declare module '../../../i18n' {
  interface WordFiles {
    'cli/school': WordFile<'cli.school', typeof school>;
  }
}
addWords('cli/school', 'cli.school', school);

import { addWords, type WordFile } from '../../../i18n';

export const schoolData = {
  backup: {
    about: 'copy the whole school to a file, even while it runs',
    file: 'the file to write, such as school.backup.gz',
    done: 'The school is backed up in {{path}} (people: {{people, grouped}}, exam results: {{results, grouped}}).\nThe file holds everyone’s records and the key that signs certificates. Keep it private.',
  },
  restore: {
    about: 'read a backup into this school, on SQLite or PostgreSQL',
    file: 'a file that "school backup" wrote',
    replace: 'replace all that the school has now',
    keepTablets: 'keep every tablet signed in that was at the time of the backup, even one that was cut off since',
    done: 'The school is as it was at {{madeAt}} (people: {{people, grouped}}, exam results: {{results, grouped}}).\nStaff sign in again, with the passwords that they had then. Repeat any withdrawal or erasure that was made since.',
    tablets: {
      kept: 'Tablets stay signed in, and send their practice again.',
      current:
        'Tablets that were signed in just now stay signed in, and send their practice again. Others must join again.',
      none: 'Tablets must join again. If none was cut off since the backup, you can spare them that: restore again with --replace --keep-tablets.',
    },
  },
  publicKey: 'print the key that "verify FILE --key KEY" checks a certificate against',
};

declare module '../../../i18n' {
  interface WordFiles {
    'cli/school-data': WordFile<'cli.schoolData', typeof schoolData>;
  }
}
addWords('cli/school-data', 'cli.schoolData', schoolData);

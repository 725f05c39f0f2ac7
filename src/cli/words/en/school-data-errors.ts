import { addWords, type WordFile } from '../../../i18n';

export const schoolDataErrors = {
  noSchoolHere: 'There is no school in {{folder}}. Name its folder with --data, or set DATABASE_URL.',
  cannotWriteBackup: 'Cannot write {{path}}: {{reason}}',
  cannotWriteBackup_own: '{{path}} is one of the school’s own files. Give the backup another name.',
  cannotWriteBackup_notFile: '{{path}} is not a file. Give the name of the file to write.',
  cannotWriteBackup_ENOENT: 'There is no folder for {{path}}.',
  cannotWriteBackup_EACCES: 'You do not have permission to write {{path}}.',
  cannotWriteBackup_ENOSPC: 'The disk is full, so {{path}} was not written.',
  notSchoolBackup: 'This file is not one that "school backup" wrote. Nothing was changed.',
  notSchoolBackup_tablet:
    'This is a tablet’s backup, not a school’s. To bring its records in, sign in to the school and open School, then Move records in.',
  backupCutOff: 'The backup is cut off before its end. Nothing was changed. Copy it again, or use another.',
  backupDamaged: 'The backup is damaged, or was edited. Nothing was changed. Copy it again, or use another.',
  backupDoesNotFit: 'The backup’s table "{{table}}" could not be restored, so nothing was changed: {{reason}}',
  newerBackup: 'A newer Dragon Head made this backup. Nothing was changed. Update Dragon Head.',
  schoolNotEmpty: 'This school has records already, and a restore would replace them all. To do that, add --replace.',
  noRoomToRestore: 'The disk is full. Nothing was changed. Free some space, and restore again.',
};

declare module '../../../i18n' {
  interface WordFiles {
    'cli/school-data-errors': WordFile<'refusal', typeof schoolDataErrors>;
  }
}
addWords('cli/school-data-errors', 'refusal', schoolDataErrors);

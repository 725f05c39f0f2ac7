import { addWords, type WordFile } from '../../../../i18n';

export const transferLog = {
  kind: {
    movedIn_people: 'Moved in people from a device: {{added}}.',
    movedIn_records: 'Moved in houses, exams, results or observed tests from a device: {{added}}.',
    signOffMovedIn: 'Moved in a result of “{{exam}}” ({{result}}), signed off on a device under the name {{signer}}.',
    waiversMovedIn: 'Moved in a result of “{{exam}}” ({{result}}) with waived marks: {{waivers}}.',
    observedMovedIn: 'Moved in an observed test, decided on a device under the name {{signer}}.',
    personErased: 'Erased a person and all of their records.',
    schoolRestored: 'Restored the school from a backup of {{madeAt}}.',
  },
  name: {
    movedIn: 'Moving in',
    signOffMovedIn: 'Sign-off moved in',
    waiversMovedIn: 'Waivers moved in',
    observedMovedIn: 'Observed test moved in',
    personErased: 'Erasure',
    schoolRestored: 'Restore',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/transfer-log': WordFile<'schoolLog', typeof transferLog>;
  }
}
addWords('features/school/transfer-log', 'schoolLog', transferLog);

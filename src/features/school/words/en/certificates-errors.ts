import { addWords, type WordFile } from '../../../../i18n';

export const certificatesRefusal = {
  noCertificate: 'This result has no signed certificate. Only a certifying pass that is signed off has one.',
  unknownCertificate: 'This school has issued no certificate with this number.',
  signingKeyDamaged: 'The school’s signing key is damaged. Whoever runs the school must restore it from a backup.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/certificates-errors': WordFile<'refusal', typeof certificatesRefusal>;
  }
}
addWords('features/school/certificates-errors', 'refusal', certificatesRefusal);

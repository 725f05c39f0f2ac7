import { addWords, type WordFile } from '../../../i18n';

export const certificate = {
  about: 'replay exam results, or with --key check a school’s certificates; exits with 1 if one does not hold',
  files:
    'result files, or certificates as PDFs or signed files; - is standard input; at most 4 MB each, or 32 MB for a PDF',
  key: 'check certificates against the school’s public key, or a file that holds it; the key is on the page behind the QR code',
  holds: 'The signature holds: the school with this key issued this certificate.',
  holds_expired: 'The signature holds, but the certificate has expired.',
  unsound: 'The certificate does not hold. {{reason}}',
  school: 'School       {{school}}',
  less: 'Coverage     This exam covers less than the built-in audition.',
  less_recertification: 'Coverage     This exam covers less than the built-in recertification.',
  score: 'Score        {{score}} (pass mark {{passMark}}), unproctored',
  score_proctored: 'Score        {{score}} (pass mark {{passMark}}), proctored',
  dates: 'Passed       {{passedOn}}, valid through {{validThrough}}',
  dates_expired: 'Passed       {{passedOn}}, expired after {{validThrough}}',
  signed: 'Signed off   by {{signedBy}} on {{signedOn}}',
  id: 'Number       {{id}}',
  limits:
    'A signature holds even after a certificate is withdrawn. Only the page behind its QR code can tell you whether it was.',
};

declare module '../../../i18n' {
  interface WordFiles {
    'cli/certificate': WordFile<'cli.certificate', typeof certificate>;
  }
}
addWords('cli/certificate', 'cli.certificate', certificate);

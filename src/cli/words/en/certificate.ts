import { addWords, type WordFile } from '../../../i18n';

export const certificate = {
  about: 'replay exam results, or with --key check a school’s certificates; exits with 1 if one does not hold',
  files:
    'result files, or certificates as PDFs or signed files; - is standard input; at most 4 MB each, or 32 MB for a PDF',
  key: 'check certificates against this key, which "school public-key" prints, or against a file that holds it',
  holds: 'The signature holds: the school with this key issued this certificate.',
  holds_expired: 'The signature holds, but the certificate has expired.',
  unsound: 'The certificate does not hold. {{reason}}',
  school: 'School       {{school}}',
  score: 'Score        {{score}} (pass mark {{passMark}}), unproctored',
  score_proctored: 'Score        {{score}} (pass mark {{passMark}}), proctored',
  dates: 'Passed       {{passedOn}}, valid through {{validThrough}}',
  dates_expired: 'Passed       {{passedOn}}, expired after {{validThrough}}',
  signed: 'Signed off   by {{signedBy}} on {{signedOn}}',
  id: 'Number       {{id}}',
  limits: 'Offline, this cannot know whether the school has withdrawn it since. The page behind its QR code says so.',
};

declare module '../../../i18n' {
  interface WordFiles {
    'cli/certificate': WordFile<'cli.certificate', typeof certificate>;
  }
}
addWords('cli/certificate', 'cli.certificate', certificate);

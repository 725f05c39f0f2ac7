import { addWords, type WordFile } from '../../../../i18n';

export const certificateCheck = {
  title: 'Check a certificate',
  status: { valid: 'Valid', expired: 'Expired', withdrawn: 'Withdrawn', unknown: 'No such certificate' },
  about: {
    valid: 'This certificate is valid through {{date}}.',
    expired: 'This certificate expired after {{date}}.',
    withdrawn: 'This certificate no longer counts. Ask the school if there is a newer one.',
    withdrawn_dated:
      'This certificate was withdrawn on {{date}}, and no longer counts. Ask the school if there is a newer one.',
    erased: 'This certificate no longer counts. The school no longer keeps its holder’s records.',
    unknown:
      'This school has issued no certificate with this number. If you typed the address, check it. If you scanned it, do not trust the certificate.',
  },
  failedSince: 'A later certifying exam was failed on {{date}}.',
  failedSince_abandoned: 'A later certifying exam was abandoned on {{date}}.',
  less: 'This exam covers less than the built-in audition. The certificate lists what it covered.',
  less_recertification:
    'This exam covers less than the built-in recertification. The certificate lists what it covered.',
  compare: 'Compare these with the certificate. If anything differs, it has been changed.',
  fact: {
    name: 'Name',
    badge: 'Badge',
    game: 'Game',
    exam: 'Exam',
    house: 'House rules',
    score: 'Score',
    sitting: 'Sitting',
    passedOn: 'Passed on',
    validThrough: 'Valid through',
    signed: 'Signed off by',
    school: 'School',
  },
  score: '{{score}}; pass mark {{passMark}}',
  proctored: 'Proctored',
  unproctored: 'Unproctored',
  checked: 'From the school’s records on {{date}}, at {{host}}. Check that this address is the school’s own.',
  key: {
    title: 'The school’s public key',
    about:
      'With this key, the command below checks that a PDF is as the school signed it. Trust the key only if this page’s address is the school’s own.',
  },
  again: 'Try again',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/certificate-check/certificate-check': WordFile<'certificateCheck', typeof certificateCheck>;
  }
}
addWords('features/certificate-check/certificate-check', 'certificateCheck', certificateCheck);

import { addWords, type WordFile } from '../../../i18n';

export const certificateErrors = {
  needsKey:
    'This is a certificate. To check it, add --key with the school’s public key. The key is on the page behind the certificate’s QR code, under "The school’s public key". The school can also print it with "school public-key".',
  badKey:
    'That is not a school’s public key, or a file that holds one. The key is one word of 51 characters that begins with "ed25519-". It is on the page behind the certificate’s QR code, and "school public-key" prints it.',
  wrongKey: 'It was not signed with this key. Check that the key is the right school’s.',
  certificateChanged: 'It was changed after it was signed.',
  certificateChanged_pdf: 'The PDF was changed after it was signed.',
  noSignature: 'It has no signature.',
  noSignature_pdf:
    'The PDF has no signature. Only a school signs one, and it is lost if another program saves the PDF again.',
  noSignature_result: 'It is an exam result, which has no signature. To replay it, leave out --key.',
};

declare module '../../../i18n' {
  interface WordFiles {
    'cli/certificate-errors': WordFile<'refusal', typeof certificateErrors>;
  }
}
addWords('cli/certificate-errors', 'refusal', certificateErrors);

import { addWords, type WordFile } from '../../../../../i18n';

export const signedCertificate = {
  save: 'Save the signed file',
  issued: 'Issued and digitally signed by {{school}}',
  issued_unnamed: 'Issued and digitally signed by the school',
  scan: 'Scan the code, or open the address below, to see if it is valid today.',
  proctored: 'Proctored: sat in front of a supervisor',
  attachment: 'The signed certificate',
  scope:
    'The app tests procedure and rules, not hand skill. This certificate does not replace a live table test. No regulator or casino endorses the Dragon Head app.',
  proves:
    'The school signed this PDF and the file attached to it, so neither can be forged or changed unnoticed. A signature cannot prove who held the device, or that they had no help.',
};

declare module '../../../../../i18n' {
  interface WordFiles {
    'features/supervisor/certificate/signed-certificate': WordFile<'signedCertificate', typeof signedCertificate>;
  }
}
addWords('features/supervisor/certificate/signed-certificate', 'signedCertificate', signedCertificate);

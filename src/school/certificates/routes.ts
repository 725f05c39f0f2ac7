import * as v from 'valibot';
import type { Summary } from '../../certify/records/result-summary';
import type { Day } from '../../formats/day';
import { route, STAFF } from '../api/route';
import type { Certificate, SignedCertificate } from './certificate';
import type { Seal } from './pdf-seal';

export interface IssuedCertificate {
  readonly signed: SignedCertificate;
  /** The school's address for the QR code. Null if only its own computer can reach it. */
  readonly origin: string | null;
}

export const certificateOfResult = route({
  method: 'GET',
  path: '/api/results/:result/certificate',
  summary: 'Gives the signed certificate of a pass that has been signed off. It is the same while its facts are.',
  roles: STAFF,
}).returns<IssuedCertificate>();

export const sealOfPdf = route({
  method: 'GET',
  path: '/api/results/:result/certificate/seal',
  summary: 'Signs the SHA-256 of a PDF of that certificate.',
  roles: STAFF,
  query: v.object({ digest: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)) }),
}).returns<Seal>();

export interface CertificateCheck {
  readonly status: 'valid' | 'expired' | 'withdrawn';
  /** Null once its holder has been erased. */
  readonly certificate: Certificate | null;
  /** A later exam that was failed while this one is still valid. The PDF prints it too. */
  readonly failedSince: Pick<Summary, 'ending' | 'satOn'> | null;
  /** Null unless a supervisor's withdrawal or voiding ended it. */
  readonly withdrawnOn: Day | null;
  readonly checkedOn: Day;
  /** The school's public key, for `verify --key`. Null while the school cannot read its own. */
  readonly key: string | null;
}

export const checkCertificate = route({
  method: 'GET',
  path: '/api/certificates/:certificate',
  summary: 'Says whether a certificate is valid, expired or withdrawn today, and what is printed on it.',
  roles: 'open',
}).returns<CertificateCheck>();

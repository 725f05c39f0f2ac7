import type { KeyObject } from 'node:crypto';
import type { SignedCertificate } from '../../school/certificates/certificate';
import { certificateOfResult, checkCertificate, sealOfPdf } from '../../school/certificates/routes';
import { SHARED, type Owners } from '../http/caller';
import { handle, type Handler } from '../http/handler';
import type { School } from '../http/school';
import { checkIssued, issueCertificate } from './issue';
import { sealPdf, signCertificate } from './signatures';
import { signingKeyOf } from './signing-key';

async function signedFor(school: School, result: string): Promise<{ signed: SignedCertificate; key: KeyObject }> {
  const certificate = await school.write((db) => issueCertificate(db, result, school.now()));
  const key = await signingKeyOf(school);
  return { signed: signCertificate(certificate, key), key };
}

export const handlers: readonly Handler[] = [
  handle(certificateOfResult, async ({ school, params }) => {
    const { signed } = await signedFor(school, params.result);
    return { signed, origin: school.addresses()[0] ?? null };
  }),

  handle(sealOfPdf, async ({ school, params, query }) => {
    const { signed, key } = await signedFor(school, params.result);
    return sealPdf(signed, query.digest, key);
  }),

  handle(checkCertificate, ({ school, params }) =>
    school.snapshot((db) => checkIssued(db, params.certificate, school.now())),
  ),
];

export const owners: Owners = { certificate: SHARED };

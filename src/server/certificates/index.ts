import type { KeyObject } from 'node:crypto';
import { InputError } from '../../engine/input-error';
import type { SignedCertificate } from '../../school/certificates/certificate';
import { certificateOfResult, checkCertificate, sealOfPdf } from '../../school/certificates/routes';
import { SHARED, type Owners } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import type { School } from '../core/school';
import { logChange } from '../records/results';
import { keeperOf } from '../records/school-record-storage';
import { checkIssued, issueCertificate } from './issue';
import { publicKeyText, sealPdf, signCertificate } from './signatures';
import { signingKeyOf } from './signing-key';

async function signedFor(school: School, result: string): Promise<{ signed: SignedCertificate; key: KeyObject }> {
  const certificate = await school.write((db) => issueCertificate(db, result, school));
  const key = await signingKeyOf(school);
  return { signed: signCertificate(certificate, key), key };
}

/** A damaged key must not hide a certificate's status, which does not depend on it. */
function publicKeyOf(school: School): Promise<string | null> {
  return signingKeyOf(school).then(publicKeyText, (error: unknown) => {
    if (error instanceof InputError) return null;
    throw error;
  });
}

export const handlers: readonly Handler[] = [
  handle(certificateOfResult, async ({ school, params }) => {
    const { signed } = await signedFor(school, params.result);
    return { signed, origin: school.addresses()[0] ?? null };
  }),

  handle(sealOfPdf, async ({ school, caller, params, query }) => {
    const { signed, key } = await signedFor(school, params.result);
    // The pages are made in the browser, so the log is the only record of who vouched for them.
    await school.write(async (db) => {
      const filed = await keeperOf(db, school.now()).filedResult(params.result);
      await logChange(db, caller, school.now(), 'pdfSealed', filed, { digest: query.digest });
    });
    return sealPdf(signed, query.digest, key);
  }),

  handle(checkCertificate, async ({ school, params }) => {
    const check = await school.snapshot((db) => checkIssued(db, params.certificate, school.now()));
    return { ...check, key: await publicKeyOf(school) };
  }),
];

export const owners: Owners = { certificate: SHARED };

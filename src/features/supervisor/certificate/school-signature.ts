import { InputError } from '../../../engine/input-error';
import { fileTextOf } from '../../../school/certificates/certificate';
import { digestOf, withSeal } from '../../../school/certificates/pdf-seal';
import { certificateOfResult, sealOfPdf } from '../../../school/certificates/routes';
import { call } from '../../../storage/school/client';
import type { SchoolSignature } from './content';

/** Asks the school for a result's signed certificate. */
export async function signatureFor(result: string): Promise<SchoolSignature> {
  const params = { result };
  const { signed, origin } = await call(certificateOfResult, { params });
  const { certificate } = signed;
  return {
    certificate,
    file: fileTextOf(signed),
    url: `${origin ?? location.origin}/#/certificate/${certificate.id}`,
    async seal(pdf) {
      const seal = await call(sealOfPdf, { params, query: { digest: digestOf(pdf) } });
      if (seal.signed.certificate.id !== certificate.id) throw new InputError('stale');
      return withSeal(pdf, seal);
    },
  };
}

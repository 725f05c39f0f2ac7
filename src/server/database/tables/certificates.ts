export interface CertificateTables {}

export const CERTIFICATE_TABLES = [] as const satisfies (keyof CertificateTables)[];

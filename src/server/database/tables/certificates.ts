export interface CertificateTables {
  /** Every id that was ever printed. It outlives an erasure, so that the page can still say "withdrawn". */
  certificate_ids: { id: string };
  certificates: {
    id: string;
    /** Whose name is on it. */
    person_id: string;
    result_id: string;
    /** The id of the sign-off's event. A later sign-off does not bring a withdrawn certificate back. */
    sign_off: string;
    /** A `Certificate`. */
    facts: string;
    issued_at: number;
  };
  /** Which person a line on a tablet's roster became, so that moving in again finds them under a new name too. */
  moved_people: { tablet_id: string; person_id: string };
}

export const CERTIFICATE_TABLES = [
  'certificate_ids',
  'certificates',
  'moved_people',
] as const satisfies (keyof CertificateTables)[];

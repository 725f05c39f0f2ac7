import type { Result } from '../../../certify/result';

export interface SheetMark {
  readonly title: string;
  readonly severity: string;
  readonly did: string;
  readonly due: string;
  /** The supervisor's reason, when they waived it. */
  readonly waived: string | null;
}

/** All that a certificate and its score sheet say. Every string is ready to print. */
export interface CertificateFacts {
  readonly result: Result;
  readonly game: string;
  readonly house: string;
  /** Each kind of round or item in the exam, with its count. */
  readonly covered: readonly string[];
  /** How the score follows from the marks. */
  readonly scoring: string;
  /** The score and the pass after any waivers. The result's own are printed beside them where they differ. */
  readonly score: number;
  readonly passed: boolean;
  readonly proctored: boolean;
  readonly expiresAt: number;
  readonly parts: readonly { readonly name: string; readonly score: number; readonly marks: readonly SheetMark[] }[];
  readonly notes: string;
  /** The live table test. */
  readonly checklist: readonly { readonly label: string; readonly done: boolean }[];
  readonly signed: { readonly by: string; readonly at: number } | null;
}

import type { Result } from '../../../certify/result';

export interface SheetMark {
  readonly title: string;
  readonly severity: string;
  readonly did: string;
  readonly due: string;
  /** Whether it fails the exam by itself, unless it is waived. */
  readonly outright: boolean;
  /** The supervisor's reason, when they waived it. */
  readonly waived: string | null;
}

export interface SheetPart {
  readonly name: string;
  readonly score: number;
  /** How many of its items were not finished. */
  readonly unfinished: number;
  readonly marks: readonly SheetMark[];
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
  /** The score and the pass after any waivers. The result's own are printed beside them if there are any. */
  readonly score: number;
  readonly passed: boolean;
  readonly proctored: boolean;
  /** When it ended, or when it was filed if the calendar that it was sat by ran ahead. */
  readonly satAt: number;
  readonly expiresAt: number;
  readonly parts: readonly SheetPart[];
  readonly notes: string;
  /** The live table test. */
  readonly checklist: readonly { readonly label: string; readonly done: boolean }[];
  readonly signed: { readonly by: string; readonly at: number } | null;
}

import type { Result } from '../../../certify/attempt/result';
import type { Grade } from '../../../certify/grading/grade-exam';
import type { Identity } from '../../../certify/people/identity';
import type { ResultStatus } from '../../../certify/records/certification';
import type { Summary } from '../../../certify/records/result-summary';
import type { DECISIONS, EventOf, Review } from '../../../certify/records/supervisor-review';
import type { BuiltInExam } from '../../../engine/exam';
import type { Day } from '../../../formats/day';
import type { Certificate } from '../../../school/certificates/certificate';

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

interface SheetCompetence {
  readonly name: string;
  readonly figure: string;
  readonly shown: boolean;
  /** A line for each of its steps that had a slip. */
  readonly slips: readonly string[];
}

/** What a school adds to a certificate. */
export interface SchoolSignature {
  readonly certificate: Certificate;
  /** The text of the signed file. */
  readonly file: string;
  /** The page that says whether it is valid. */
  readonly url: string;
  /** Has the school sign the finished PDF. */
  seal(pdf: Uint8Array): Promise<Uint8Array>;
}

/** All that a certificate and its score sheet say. Every string is ready to print. */
export interface CertificateContent {
  readonly result: Result;
  /** As the roster has them. */
  readonly person: Identity;
  /** The name and badge that it was sat under, where they differ from that. */
  readonly typed: string | null;
  readonly game: string;
  readonly house: string;
  /** Each kind of round or item in the exam, with its count. */
  readonly covered: readonly string[];
  /** Whether it had real chips, in a game that has chips. */
  readonly chips: string | null;
  /** The built-in exam that this one covers less than. */
  readonly lessThan: BuiltInExam | null;
  readonly untested: readonly string[];
  /** Which topics of a dealer's training it examined, and that no regulator approves it. */
  readonly topics: readonly string[];
  /** The rule by which it was graded. */
  readonly scoring: string;
  /** After any waivers. The result's own score is printed beside it if there are any. */
  readonly grade: Grade;
  /** It decides whether there is a certificate. */
  readonly resultStatus: ResultStatus;
  readonly reasons: readonly { readonly heading: string; readonly because: string }[];
  readonly competences: readonly SheetCompetence[];
  readonly proctored: boolean;
  readonly satOn: Day;
  readonly expiresOn: Day;
  readonly dateInDoubt: boolean;
  /** When the supervisor gave or confirmed the date, if they did. */
  readonly datedAt: number | null;
  readonly failedSince: Pick<Summary, 'ending' | 'satOn'> | null;
  readonly parts: readonly SheetPart[];
  readonly notes: string;
  /** The live table test. */
  readonly checklist: readonly { readonly label: string; readonly done: boolean }[];
  readonly signOff: Review['signOff'];
  readonly events: readonly EventOf<(typeof DECISIONS)[number]>[];
  readonly atSchool: boolean;
  readonly signature: SchoolSignature | null;
}

/** Whether a result has a certificate. An expired one can still be printed. */
export function hasCertificate(resultStatus: ResultStatus): resultStatus is 'certified' | 'expired' {
  return resultStatus === 'certified' || resultStatus === 'expired';
}

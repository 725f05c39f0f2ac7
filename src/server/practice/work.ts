import type { Mark } from '../../engine/mark';
import type { Question } from '../../school/practice/question-record';
import type { WorkKind } from '../../school/practice/work-kind';
import type { SchoolStamp, Try } from '../../study/evidence';

/** The marks that are kept of one piece of work. With this many, its score has long been 0. */
export const MOST_MARKS = 200;

interface Miss {
  readonly skill: string | null;
  /** Null if the tablet only reported it. */
  readonly mark: Mark | null;
  readonly question?: Question;
}

/** What one record says of one piece of practice. `practice_work` describes the fields. */
export interface Work {
  readonly id: string;
  readonly game: string;
  readonly kind: WorkKind;
  readonly subject: string;
  readonly item?: number;
  readonly finished: boolean;
  readonly judged: boolean;
  readonly passed: boolean;
  readonly last?: boolean;
  readonly coached: boolean;
  readonly whole?: boolean;
  readonly score?: number | null;
  readonly seed?: string;
  readonly house?: string;
  readonly settings?: Readonly<Record<string, string>>;
  readonly stamp?: SchoolStamp;
  readonly ms: number;
  readonly at: number;
  readonly tries: readonly Try[];
  readonly misses: readonly Miss[];
}

import { MAX_BOOKMARK_LENGTH } from '../../../certify/attempt/scorm-bookmark';
import type { Grade } from '../../../certify/grading/grade-exam';
import { MAX_LOGIN_LENGTH, MAX_PERSON_NAME_LENGTH, tidy, type Candidate } from '../../../certify/people/identity';
import type { Blueprint } from '../../../engine/exam';
import { InputError } from '../../../engine/input-error';

/** The SCORM 1.2 run-time. Some systems answer with a boolean or a number where the standard says a string. */
export interface ScormApi {
  LMSInitialize(empty: ''): string | boolean;
  LMSGetValue(element: string): string | number | null;
  LMSSetValue(element: string, value: string): string | boolean;
  LMSCommit(empty: ''): string | boolean;
  LMSFinish(empty: ''): string | boolean;
}

const MAX_OPENERS = 5;

function apiOf(frame: Window): ScormApi | undefined {
  try {
    return (frame as Window & { API?: ScormApi }).API;
  } catch {
    // A frame from another origin cannot be read, but a frame above it may still be readable.
    return undefined;
  }
}

/** Looks up through a window's parents, then through those of whatever opened the topmost. */
export function findApi(start: Window): ScormApi | undefined {
  let frame: Window | null = start;
  for (let openers = 0; frame && openers <= MAX_OPENERS;) {
    const api = apiOf(frame);
    if (api) return api;
    const above = frame.parent as Window | null;
    if (above === frame) openers++;
    frame = above === frame ? (frame.opener as Window | null) : above;
  }
  return undefined;
}

/** `0001:02:03.45`. */
export function timespan(ms: number): string {
  const part = (value: number, digits = 2): string => String(Math.floor(value)).padStart(digits, '0');
  return `${part(ms / 3_600_000, 4)}:${part((ms / 60_000) % 60)}:${part((ms / 1000) % 60)}.${part((ms / 10) % 100)}`;
}

function readTimespan(text: string): number | null {
  if (!/^\d+:\d+:\d+(\.\d+)?$/.test(text)) return null;
  return Math.round(text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000);
}

/** An LMS may set the status from the score and the mastery score alone, so a fail must score under the pass mark. */
export function reportedScore({ score, passed }: Pick<Grade, 'score' | 'passed'>, { passMark }: Blueprint): number {
  return passed || score < passMark ? score : passMark - 1;
}

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';
const SCORE_MIN = 'cmi.core.score.min';
const SCORE_MAX = 'cmi.core.score.max';
const EXIT = 'cmi.core.exit';
const TIME = 'cmi.core.session_time';
const BOOKMARK = 'cmi.suspend_data';

type Values = Record<string, string>;

/** One character is kept free. A space is added there to make the LMS see the bookmark as changed. */
export const PACKING_ROOM = MAX_BOOKMARK_LENGTH - 1;

/**
 * A slightly different score. Moodle compares scores as numbers, so another spelling is not enough. A score has one
 * decimal, so this stays on the same side of any pass mark under 100.
 */
function nudged(score: string): string {
  return (Number(score) + (Number(score) < 100 ? 0.01 : -0.01)).toFixed(2);
}

/** What the LMS had stored when it launched the exam. */
export interface LmsRecord {
  readonly status: string;
  readonly score: number | null;
  readonly bookmark: string;
  /** The time of all earlier launches. */
  readonly ms: number | null;
}

/**
 * The connection to a learning management system (LMS). Each method that writes returns whether the LMS accepted it.
 */
export class LmsConnection {
  readonly candidate: Candidate;
  readonly mode: 'normal' | 'review' | 'preview';
  readonly recorded: LmsRecord;
  private readonly written: Values = {};
  private begun = false;
  private released = false;

  /** Throws an InputError if no LMS answers. */
  static connect(api: ScormApi | undefined): LmsConnection {
    if (!api || String(api.LMSInitialize('')) !== 'true') throw new InputError('noLms');
    return new LmsConnection(api);
  }

  private constructor(private readonly api: ScormApi) {
    const read = (element: string): string => String(api.LMSGetValue(element) ?? '').trim();
    const login = read('cmi.core.student_id').slice(0, MAX_LOGIN_LENGTH);
    const name = (tidy(read('cmi.core.student_name')) || login || '?').slice(0, MAX_PERSON_NAME_LENGTH);
    this.candidate = { name, badge: '', ...(login && { login }) };
    const mode = read('cmi.core.lesson_mode');
    const uncredited = mode === 'browse' || read('cmi.core.credit') === 'no-credit';
    this.mode = mode === 'review' ? 'review' : uncredited ? 'preview' : 'normal';
    const score = Number.parseFloat(read(SCORE));
    this.recorded = {
      status: read(STATUS),
      score: Number.isNaN(score) ? null : score,
      bookmark: read(BOOKMARK),
      ms: readTimespan(read('cmi.core.total_time')),
    };
  }

  /** Clears any score from an earlier exam. Otherwise the LMS would grade this one by it at the first break. */
  begin(): void {
    this.begun = true;
    this.write({ [STATUS]: 'incomplete', [EXIT]: 'suspend', ...(this.recorded.score !== null && { [SCORE]: '' }) });
  }

  /** `ms` is the exam time that the LMS has not counted yet. */
  suspend(bookmark: string, ms: number): boolean {
    return this.write({ [BOOKMARK]: bookmark, [TIME]: timespan(ms) });
  }

  report(passed: boolean, score: number): boolean {
    const { status, score: earlier } = this.recorded;
    return this.write({
      [SCORE_MIN]: '0',
      [SCORE_MAX]: '100',
      [SCORE]: String(status === 'passed' ? Math.max(score, earlier ?? 0) : score),
      [STATUS]: passed ? 'passed' : 'failed',
      [EXIT]: '',
    });
  }

  commit(): boolean {
    return this.tryCall(() => this.api.LMSCommit(''));
  }

  /**
   * Moodle sends only what differs from its last commit, even if that one never arrived. So other values are committed
   * first, and the true ones straight after.
   */
  resend(): boolean {
    this.set(this.decoyValues());
    this.commit();
    return [this.set(this.written), this.commit()].every(Boolean);
  }

  /**
   * A launch that wrote nothing does not call `LMSFinish`. Moodle would store `completed` for an exam never begun, even
   * in Preview, and would grade an old score again by the pass mark of today's package.
   */
  finish(): void {
    const { [BOOKMARK]: bookmark, [EXIT]: exit } = this.written;
    if (bookmark !== undefined) {
      this.commit();
      if (exit === 'suspend') this.set({ [BOOKMARK]: `${bookmark} ` });
      this.tryCall(() => this.api.LMSFinish(''));
    }
    this.release();
  }

  /** Stops all further calls to the LMS. */
  release(): void {
    this.released = true;
  }

  /**
   * The values that `resend` commits first. They differ from the true ones, but mean almost the same, because the
   * connection may fail while they are stored. A status or score that the LMS is known to have is left as it is.
   */
  private decoyValues(): Values {
    const { [BOOKMARK]: bookmark, [TIME]: time, [STATUS]: status, [SCORE]: score = '' } = this.written;
    const respelled = { ...(bookmark && { [BOOKMARK]: `${bookmark} ` }), ...(time && { [TIME]: time.slice(1) }) };
    if (status === 'incomplete') return { ...respelled, [EXIT]: '' };
    const stored = this.begun ? undefined : this.recorded;
    return {
      ...respelled,
      ...(Number(score) !== stored?.score && {
        [SCORE_MIN]: nudged('0'),
        [SCORE_MAX]: nudged('100'),
        [SCORE]: nudged(score),
      }),
      // Many systems give credit for `completed`, so it is never used in place of a fail.
      ...(status !== stored?.status && {
        [STATUS]: status === 'passed' ? 'completed' : 'incomplete',
        [EXIT]: 'suspend',
      }),
    };
  }

  private write(values: Readonly<Values>): boolean {
    Object.assign(this.written, values);
    return this.set(values);
  }

  private set(values: Readonly<Values>): boolean {
    return Object.entries(values)
      .map(([element, value]) => this.tryCall(() => this.api.LMSSetValue(element, value)))
      .every(Boolean);
  }

  private tryCall(call: () => string | boolean): boolean {
    try {
      return !this.released && String(call()) === 'true';
    } catch {
      // The system's window has been closed.
      return false;
    }
  }
}

import type { Blueprint } from '../../../engine/exam';
import type { Grade } from '../../../certify/grade';
import { LONGEST_BADGE, LONGEST_NAME, type Identity } from '../../../certify/identity';
import { Refusal } from '../../../engine/refusal';

/** The SCORM 1.2 run-time. Some systems answer with a boolean where the standard says a string. */
export interface ScormApi {
  LMSInitialize(empty: ''): string | boolean;
  LMSGetValue(element: string): string | null;
  LMSSetValue(element: string, value: string): string | boolean;
  LMSCommit(empty: ''): string | boolean;
  LMSFinish(empty: ''): string | boolean;
}

const MOST_OPENERS = 5;

function apiOf(frame: Window): ScormApi | undefined {
  try {
    return (frame as Window & { API?: ScormApi }).API;
  } catch {
    // A frame of another origin may not be looked into, though one above it may be.
    return undefined;
  }
}

/** Looks up through a window's parents, then through those of whatever opened the topmost. */
export function findApi(start: Window): ScormApi | undefined {
  let frame: Window | null = start;
  for (let openers = 0; frame && openers <= MOST_OPENERS;) {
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

/** A system may set the status from the score and the mastery score alone, so a fail has to score under the pass mark. */
export function reportedScore({ score, passed }: Pick<Grade, 'score' | 'passed'>, { passMark }: Blueprint): number {
  return passed || score < passMark ? score : passMark - 1;
}

/** One launch in a learning management system. Each method that writes says whether the system took it. */
export class Lms {
  readonly candidate: Identity;
  readonly bookmark: string;
  private finished = false;

  /** Throws a Refusal where no system answers. */
  static connect(api: ScormApi | undefined): Lms {
    if (!api || String(api.LMSInitialize('')) !== 'true') throw new Refusal('noLms');
    return new Lms(api);
  }

  private constructor(private readonly api: ScormApi) {
    const read = (element: string): string => (api.LMSGetValue(element) ?? '').trim();
    const badge = read('cmi.core.student_id').slice(0, LONGEST_BADGE);
    this.candidate = { name: read('cmi.core.student_name').slice(0, LONGEST_NAME) || badge || '?', badge };
    this.bookmark = read('cmi.suspend_data');
    if (['', 'not attempted'].includes(read('cmi.core.lesson_status')))
      this.set({ 'cmi.core.lesson_status': 'incomplete' });
    this.set({ 'cmi.core.exit': 'suspend' });
  }

  /** `ms` is the exam time spent in this launch. */
  suspend(bookmark: string, ms: number): boolean {
    return this.set({ 'cmi.suspend_data': bookmark, 'cmi.core.session_time': timespan(ms) });
  }

  /** The exit stays `suspend`, so that opening the exam again shows this result and cannot replace it. */
  report(passed: boolean, score: number): boolean {
    return this.set({
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': String(score),
      'cmi.core.lesson_status': passed ? 'passed' : 'failed',
    });
  }

  commit(): boolean {
    return this.ask(() => this.api.LMSCommit(''));
  }

  finish(): void {
    this.commit();
    this.ask(() => this.api.LMSFinish(''));
    this.finished = true;
  }

  private set(values: Readonly<Record<string, string>>): boolean {
    return Object.entries(values)
      .map(([element, value]) => this.ask(() => this.api.LMSSetValue(element, value)))
      .every(Boolean);
  }

  private ask(call: () => string | boolean): boolean {
    try {
      return !this.finished && String(call()) === 'true';
    } catch {
      // The system's window has been closed.
      return false;
    }
  }
}

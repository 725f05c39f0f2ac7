import { BookmarkPacker, judgeBookmark, readBookmark, type Bookmark } from '../../../certify/bookmark';
import { gradeOf, sealResult, type Attempt, type Result } from '../../../certify/result';
import { freshAttempt } from '../attempt';
import type { LoadedExam } from '../load';
import type { Verdict } from '../result-page';
import { Run } from '../run';
import { reportedScore, type Lms } from './lms';

/** A commit is a request to the system's server, which in many holds the page up until it answers. */
const COMMIT_EVERY_MS = 10_000;

export type Stage =
  | { readonly name: 'cover' | 'paused' | 'elsewhere' }
  | { readonly name: 'table'; readonly run: Run; readonly saving: boolean }
  | {
      readonly name: 'result';
      readonly verdict: Verdict;
      /** Null when actions were dropped, so that no file could prove it. */
      readonly result: Result | null;
      readonly reported: boolean;
    };

/** An exam from its launch by a learning management system until its window closes. */
export class Launch {
  stage: Stage = { name: 'cover' };
  onChange: (stage: Stage) => void = () => undefined;
  private bookmark: Bookmark;
  private readonly packer: BookmarkPacker;
  private readonly before: number;
  private committedAt = -Infinity;
  private committed = true;

  constructor(
    readonly loaded: LoadedExam,
    readonly lms: Lms,
  ) {
    const { exam, subject } = loaded;
    this.bookmark = lms.bookmark
      ? readBookmark(lms.bookmark, exam, lms.candidate, subject)
      : { attempt: freshAttempt(exam, lms.candidate, 'lms'), remnants: {}, end: null };
    this.packer = new BookmarkPacker(this.bookmark.attempt, subject);
    this.before = this.bookmark.attempt.elapsed;
    if (this.bookmark.end) this.report();
    else if (lms.bookmark) this.run(this.bookmark.attempt);
  }

  begin(): void {
    this.run({ ...this.bookmark.attempt, startedAt: Date.now() });
  }

  /** Saves and signs off. A break that the system will not save is not taken. */
  pause(): void {
    if (this.stage.name !== 'table') return;
    this.stage.run.keep(true);
    if (this.saving) this.close();
  }

  /** The window is closing. */
  leave(): void {
    if (this.stage.name === 'table') this.stage.run.keep(true);
    if (this.stage.name !== 'elsewhere') this.close();
  }

  /** Another window has the attempt now, and anything that this one wrote would rewind it. */
  yield(): void {
    if (this.stage.name === 'table') this.stage.run.stop();
    if (this.stage.name !== 'result') this.show({ name: 'elsewhere' });
  }

  /** Sends the result. The system is not told to finish until the window closes, as many then close it themselves. */
  report(): void {
    const { attempt, remnants, end } = this.bookmark;
    if (!end) return;
    const { subject, exam } = this.loaded;
    const result = Object.keys(remnants).length === 0 ? sealResult(attempt, end.ending, end.at, subject) : null;
    const verdict = result ?? {
      ...attempt,
      ending: end.ending,
      outcomes: judgeBookmark(this.bookmark, subject).outcomes,
    };
    const grade = gradeOf(verdict);
    const sent = [
      this.suspend(),
      this.lms.report(grade.passed, reportedScore(grade, exam.blueprint)),
      this.lms.commit(),
    ];
    this.show({ name: 'result', verdict, result, reported: sent.every(Boolean) });
  }

  private get saving(): boolean {
    return this.stage.name === 'table' && this.stage.saving;
  }

  private run(attempt: Attempt): void {
    const run: Run = new Run({
      subject: this.loaded.subject,
      attempt,
      draft: null,
      settled: (item) => this.bookmark.remnants[item]?.complete ?? false,
      itemsOf: (now) => judgeBookmark({ ...this.bookmark, attempt: now }, this.loaded.subject).items,
      now: () => performance.now(),
      save: (standing, weighty) => {
        const saving = this.save(standing.attempt, weighty);
        if (this.stage.name !== 'table' || saving !== this.saving) this.show({ name: 'table', run, saving });
      },
      onEnd: (last, ending) => {
        this.bookmark = { ...this.bookmark, attempt: last, end: { ending, at: Date.now() } };
        this.report();
      },
    });
    run.keep(true);
  }

  private save(attempt: Attempt, weighty: boolean): boolean {
    this.bookmark = { ...this.bookmark, attempt };
    const taken = this.suspend();
    if (weighty || performance.now() - this.committedAt >= COMMIT_EVERY_MS) {
      this.committed = this.lms.commit();
      this.committedAt = performance.now();
    }
    return taken && this.committed;
  }

  private suspend(): boolean {
    return this.lms.suspend(this.packer.pack(this.bookmark), this.bookmark.attempt.elapsed - this.before);
  }

  private close(): void {
    if (this.stage.name === 'table') this.stage.run.stop();
    if (this.stage.name !== 'result') this.show({ name: 'paused' });
    this.lms.finish();
  }

  private show(stage: Stage): void {
    this.stage = stage;
    this.onChange(stage);
  }
}

import { resultOfBookmark, type BookmarkResult } from '../../../certify/attempt/bookmark-result';
import { ExamRunner } from '../../../certify/attempt/exam-runner';
import { gradeOf } from '../../../certify/attempt/result';
import { BookmarkPacker, judgeBookmark, type Bookmark } from '../../../certify/attempt/scorm-bookmark';
import { browserClock } from '../../../play/browser-clock';
import { SpareBookmark } from '../../../storage/attempts/spare-bookmark';
import { freshAttempt } from '../attempts/attempt';
import type { LoadedExam } from '../attempts/load-exam';
import { planLaunch, type LaunchPlan } from './launch-plan';
import { PACKING_ROOM, reportedScore, type LmsConnection } from './lms-connection';
import { ResultResender } from './result-resender';

/** A commit is a request to the LMS's server. In many systems it blocks the page until the server answers. */
const COMMIT_EVERY_MS = 10_000;

/** Whether the LMS has the result. This window does not send one that is `shown` or `uncounted`. */
type ReportStatus = 'sent' | 'refused' | 'shown' | 'uncounted';

export type Stage =
  | { readonly name: 'cover' | 'paused' | 'elsewhere' }
  | { readonly name: 'table'; readonly run: ExamRunner; readonly saving: boolean }
  | ({ readonly name: 'result'; readonly report: ReportStatus } & BookmarkResult);

/** An exam, from its launch by a learning management system (LMS) until its window closes. */
export class Launch {
  stage: Stage = { name: 'cover' };
  plan: LaunchPlan;
  onChange: (stage: Stage) => void = () => undefined;
  private readonly spare: SpareBookmark;
  private packer: BookmarkPacker | undefined;
  private resender: ResultResender | undefined;
  /** The exam time that the LMS counted in earlier launches. */
  private countedMs = 0;
  private committedAt = -Infinity;
  private committed = true;

  constructor(
    readonly loaded: LoadedExam,
    readonly lms: LmsConnection,
  ) {
    this.spare = new SpareBookmark(loaded.exam.id, lms.candidate);
    this.plan = planLaunch(loaded, lms, this.spare.read());
    this.open();
  }

  /** Whether this window saves anything to the LMS. */
  get writes(): boolean {
    return this.plan.kind === 'new' || this.plan.kind === 'resume';
  }

  begin(): void {
    if (this.stage.name !== 'cover') return;
    const { candidate } = this.lms;
    const attempt = { ...freshAttempt(this.loaded.exam, candidate, this.writes ? 'lms' : 'mock'), candidate };
    this.run({ attempt, remnants: {}, end: null });
  }

  /** Resumes a bookmark from the first release, if it is of this same exam under its former name. */
  resumeAs(formerName: string): boolean {
    const plan = planLaunch(this.loaded, this.lms, this.spare.read(), formerName);
    if (plan.kind !== 'resume') return false;
    this.plan = plan;
    this.open();
    return true;
  }

  /** Saves the attempt and ends the LMS session. If the LMS will not save it, the exam goes on. */
  pause(): void {
    if (this.stage.name !== 'table' || !this.writes) return;
    const { run } = this.stage;
    run.saveProgress(true);
    if (!this.saving) return;
    this.committed = this.lms.resend();
    if (this.committed) this.close();
    else this.show({ name: 'table', run, saving: false });
  }

  /** Called when the candidate asks for it, or when the connection comes back. */
  sendAgain(): void {
    if (this.stage.name === 'table') this.stage.run.saveProgress(true);
    else this.resender?.restart();
  }

  /** Called when the window closes. `LMSFinish` is not sent earlier, because many systems then close the window. */
  leave(): void {
    if (this.stage.name === 'table') this.stage.run.saveProgress(true);
    this.resender?.leave();
    this.resender = undefined;
    if (this.stage.name !== 'elsewhere') this.close();
  }

  /** Stops writing, because another window has the attempt now. A write from this one would undo its progress. */
  yieldToOtherWindow(): void {
    if (this.stage.name === 'table') this.stage.run.stop();
    this.resender?.stop();
    this.resender = undefined;
    this.lms.release();
    this.show(this.stage.name === 'result' ? { ...this.stage, report: 'shown' } : { name: 'elsewhere' });
  }

  private get saving(): boolean {
    return this.stage.name === 'table' && this.stage.saving;
  }

  private open(): void {
    const { plan } = this;
    if (plan.kind === 'review') this.show({ name: 'result', ...plan.ended, report: 'shown' });
    if (plan.kind !== 'resume') return;
    const { bookmark } = plan;
    // If the LMS lost the time of an earlier launch, this launch reports it.
    this.countedMs = Math.min(bookmark.attempt.elapsed, this.lms.recorded.ms ?? Infinity);
    if (bookmark.end) this.finishAttempt(bookmark);
    else this.run(bookmark);
  }

  private run(bookmark: Bookmark): void {
    const { definition } = this.loaded;
    if (this.writes) this.lms.begin();
    const run: ExamRunner = new ExamRunner({
      definition,
      attempt: bookmark.attempt,
      draft: null,
      settled: (item) => bookmark.remnants[item]?.complete ?? false,
      itemsOf: (attempt) => judgeBookmark({ ...bookmark, attempt }, definition).items,
      clock: browserClock,
      save: ({ attempt }, urgent) => {
        const saving = !this.writes || this.save({ ...bookmark, attempt }, urgent);
        if (this.stage.name !== 'table' || saving !== this.saving) this.show({ name: 'table', run, saving });
      },
      onEnd: (attempt, ending) => this.finishAttempt({ ...bookmark, attempt, end: { ending, at: Date.now() } }),
    });
    run.saveProgress(true);
  }

  private finishAttempt(bookmark: Bookmark): void {
    const ended = resultOfBookmark(bookmark, this.loaded.definition);
    if (!ended) return;
    const show = (report: ReportStatus): void => this.show({ name: 'result', ...ended, report });
    if (!this.writes) return show('uncounted');
    const grade = gradeOf(ended.attempt);
    const sent = [
      this.suspend(bookmark),
      this.lms.report(grade.passed, reportedScore(grade, this.loaded.exam.blueprint)),
      this.lms.commit(),
    ];
    this.resender = new ResultResender(this.lms, (accepted) => show(accepted ? 'sent' : 'refused'));
    this.resender.answered(sent.every(Boolean));
  }

  private save(bookmark: Bookmark, urgent: boolean): boolean {
    const accepted = this.suspend(bookmark);
    if (urgent || performance.now() - this.committedAt >= COMMIT_EVERY_MS) {
      // After a failed commit, its values are sent again, but only once the LMS accepts commits again.
      this.committed = this.lms.commit() && (this.committed || this.lms.resend());
      this.committedAt = performance.now();
    }
    return accepted && this.committed;
  }

  private suspend(bookmark: Bookmark): boolean {
    this.packer ??= new BookmarkPacker(bookmark.attempt, this.loaded.definition, PACKING_ROOM);
    const text = this.packer.pack(bookmark);
    this.spare.write(text);
    return this.lms.suspend(text, bookmark.attempt.elapsed - this.countedMs);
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

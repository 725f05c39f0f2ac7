/** Values by their SCORM 1.2 element. */
export type Tracks = Record<string, string>;

export const STATUS = 'cmi.core.lesson_status';
export const SCORE = 'cmi.core.score.raw';
export const EXIT = 'cmi.core.exit';
export const TOTAL_TIME = 'cmi.core.total_time';
export const BOOKMARK = 'cmi.suspend_data';

const SCORES = [SCORE, 'cmi.core.score.min', 'cmi.core.score.max'];
const TRACKED = [STATUS, ...SCORES, EXIT, BOOKMARK];

/** A commit that is `lost` is answered with "true" all the same. */
export type Fate = 'stored' | 'refused' | 'lost';

export function seconds(timespan = ''): number {
  return timespan.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
}

/** Scores are numbers to Moodle, so `100.0` is no change from `100`. */
function normal(element: string, value = ''): string {
  return SCORES.includes(element) && value !== '' ? String(Number(value)) : value;
}

/** One student's record in a system that saves, and fails, as Moodle does. scorm-again is the run-time before it. */
export class Server {
  /** What becomes of each commit, by its number from 0. */
  fate: (commit: number) => Fate = () => 'stored';
  commits = 0;
  /** Every status that was ever stored. */
  readonly statuses = new Set<string>();

  constructor(
    public tracks: Tracks = {},
    readonly student = { id: 'mkim', name: 'Kim, 민준' },
  ) {}

  /** What the run-time is given at a launch, and what takes its commits. Unless told, a finished attempt is reviewed. */
  launch(passMark: number, given: Tracks = {}) {
    const finished = ['passed', 'failed', 'completed'].includes(this.tracks[STATUS]!);
    const mode = given['cmi.core.lesson_mode'] ?? (finished ? 'review' : 'normal');
    const values = {
      [TOTAL_TIME]: '00:00:00',
      ...this.tracks,
      'cmi.core.student_id': this.student.id,
      'cmi.core.student_name': this.student.name,
      'cmi.core.lesson_mode': mode,
      'cmi.core.credit': mode === 'normal' ? 'credit' : 'no-credit',
      'cmi.student_data.mastery_score': String(passMark),
      ...given,
    };
    let sent = { ...this.tracks };
    /** It stores in any mode. Values count as sent before the request, and the time goes only with the last one. */
    const commit = (all: Tracks, finishing: boolean): boolean => {
      const changes = TRACKED.map((element) => [element, normal(element, all[element])] as const).filter(
        ([element, value]) => value !== (sent[element] ?? ''),
      );
      sent = { ...sent, ...Object.fromEntries(changes) };
      const fate = this.fate(this.commits++);
      if (fate === 'stored') {
        Object.assign(this.tracks, Object.fromEntries(changes), finishing && { [TOTAL_TIME]: all[TOTAL_TIME] });
        if (this.tracks[STATUS]) this.statuses.add(this.tracks[STATUS]);
      }
      return fate !== 'refused';
    };
    return { values, commit };
  }
}

/** As in Moodle, finishing works out the status from the score, and completes an exam that has no status. */
export const RUNTIME_SETTINGS = {
  lmsCommitUrl: '/lms/commit',
  dataCommitFormat: 'flattened',
  mastery_override: true,
  autoCompleteLessonStatus: true,
  logLevel: 5,
} as const;

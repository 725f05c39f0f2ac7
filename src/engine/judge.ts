import type { Advice, Move, RoundState, Slip, Speech } from './game';
import type { Mark, Severity } from './mark';
import type { Facts } from './phrase';

interface Penalty<Step extends string> {
  readonly severity: Severity;
  readonly then: Slip['then'];
  readonly step: Step;
}

/** A slip that a phase can mark, with its usual penalty. Its words are `<game>.mark.<id>`. */
export type MarkKind<Step extends string = string> = Penalty<Step> & {
  /** The skill of the course that the mark shows to be weak. */
  readonly skill: string | null;
} & (
    | {
        /** The criterion of the exam rubric that the mark counts against. Only a minor mark may have none. */
        readonly criterion: string;
      }
    | { readonly severity: 'minor'; readonly criterion: null }
  );

/** Something that a phase can have due. Lessons and exams refer to it by its id. */
export interface DutyKind<Step extends string = string> {
  readonly step: Step;
  /** The coach's words for it are `<game>.advice.<words>`. */
  readonly words: string;
  /** The skill of the course that doing it practises. */
  readonly skill?: string;
  /** The criterion that it is a chance at in an exam. A rubric works out by itself those that depend on the table. */
  readonly criterion?: string;
}

/** What a judge remembers, so that one slip earns one mark. */
export interface JudgeMemory {
  /** The slips already marked. */
  marked: string[];
  /** The step that the floor last stopped, and how many times in a row. */
  stopped: { key: string; misses: number } | null;
}

/**
 * The copy of a state that a move's handler may change. Replace its lists, except `slips` and `said`: they are shared.
 */
export interface MutableRoundState extends RoundState {
  marks: Mark[];
  complete: boolean;
  actions: number;
  clock: number;
  wakeAt: number | null;
  slips: Slip[];
  said: Speech[];
  memory: JudgeMemory;
}

export function initialRoundState(): Omit<MutableRoundState, 'memory'> {
  return { marks: [], complete: false, actions: 0, clock: 0, wakeAt: null, slips: [], said: [] };
}

/** What is due now: the moves that would be right, and the coach's advice. */
export interface Duty<M> {
  readonly moves: M[];
  readonly advice: Advice;
}

interface SlipOptions<Step extends string> extends Partial<Penalty<Step>> {
  /** Tells slips of one kind apart, such as by seat. The same slip is marked once. */
  readonly of?: string | number;
  /** The slip only follows from one that is already marked, so it earns no mark. The floor still stops it. */
  readonly follows?: boolean;
}

/** What a phase's code judges with. It knows only the marks and duties that it was made from. */
export interface Judge<State, MarkId extends string, DutyId extends string, Step extends string> {
  /** Records a slip. If it is repeated, it earns no second mark, but the floor still stops it and counts the misses. */
  readonly slip: (state: State, id: MarkId, facts?: Facts, options?: SlipOptions<Step>) => void;
  /** Records a slip that stands, and that earns a new mark each time. */
  readonly slipAgain: (state: State, id: MarkId, facts: Facts) => void;
  /** Whether a slip is already marked. `of` is as it was given to `slip`. */
  readonly wasMarked: (state: State, id: MarkId, of?: string | number) => boolean;
  /** `step` replaces the duty's usual one. */
  readonly duty: <M extends Move>(id: DutyId, moves: M[], facts?: Facts, step?: Step) => Duty<M>;
}

interface JudgeSetup<State> {
  /** The first part of the game's text keys. */
  readonly words: string;
  /** The count of misses starts again whenever this number changes. */
  readonly progress: (state: State) => number;
  /** Adds facts from the move that is due, so that the advice cannot name another seat than the move does. */
  readonly addMoveFacts?: (facts: Facts, move: Move) => Facts;
}

interface Judging<State> {
  readonly speak: (state: State, by: Speech['by'], key: string, facts?: Facts) => void;
  readonly judgeOf: <MarkId extends string, DutyId extends string, MarkStep extends string, DutyStep extends string>(
    marks: Readonly<Record<MarkId, MarkKind<MarkStep>>>,
    duties: Readonly<Record<DutyId, DutyKind<DutyStep>>>,
  ) => Judge<State, MarkId, DutyId, MarkStep | DutyStep>;
}

/** With this many marks the score is already 0, and more of the same would only slow each step. */
const MAX_REPEATS = 100;

function keyOf(id: string, of: string | number | undefined): string {
  return of === undefined ? id : `${id}:${of}`;
}

/** Each game calls this once. Each of its phases then calls `judgeOf`. */
export function judgingFor<State extends MutableRoundState>(setup: JudgeSetup<State>): Judging<State> {
  const { words, progress, addMoveFacts } = setup;
  return {
    speak(state, by, key, facts = {}) {
      state.said.push({ by, key: `${words}.speech.${key}`, facts });
    },
    judgeOf: (marks, duties) => ({
      slip(state, id, facts = {}, options = {}) {
        const { severity = marks[id].severity, step = marks[id].step, then = marks[id].then } = options;
        const { memory } = state;
        const key = keyOf(id, options.of);
        const mark: Mark = { id, severity, step, action: state.actions, facts };
        // Search from the end: a repeated slip is usually a recent one, and a long game has many.
        const isNew = !options.follows && memory.marked.lastIndexOf(key) < 0;
        if (isNew) {
          memory.marked = [...memory.marked, key];
          // A spread would copy a long list twice.
          state.marks = state.marks.concat([mark]);
        }
        if (then === 'stopped') {
          const attempt = `${key}@${progress(state)}`;
          memory.stopped = { key: attempt, misses: memory.stopped?.key === attempt ? memory.stopped.misses + 1 : 1 };
          state.slips.push({ mark, then, misses: memory.stopped.misses });
        } else if (isNew) {
          state.slips.push({ mark, then, misses: 0 });
        }
      },
      slipAgain(state, id, facts) {
        const mark: Mark = { id, severity: marks[id].severity, step: marks[id].step, action: state.actions, facts };
        if (state.marks.length < MAX_REPEATS) state.marks = [...state.marks, mark];
        state.slips.push({ mark, then: 'stands', misses: 0 });
      },
      wasMarked: (state, id, of) => state.memory.marked.lastIndexOf(keyOf(id, of)) >= 0,
      duty(id, moves, facts = {}, step = duties[id].step) {
        const [move] = moves;
        const key = `${words}.advice.${duties[id].words}`;
        return { moves, advice: { id, step, key, facts: move && addMoveFacts ? addMoveFacts(facts, move) : facts } };
      },
    }),
  };
}

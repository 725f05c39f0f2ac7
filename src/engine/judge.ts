import type { Advice, RoundState, Slip, Speech } from './game';
import type { Mark, Severity } from './mark';
import type { Facts } from './phrase';

export interface MarkKind<Step extends string> {
  readonly severity: Severity;
  readonly then: Slip['then'];
  readonly step: Step;
}

/** What a judge remembers, so that one slip earns one mark. */
export interface JudgeMemory {
  /** The slips already marked. */
  marked: string[];
  /** The step that the floor last stopped, and how many times running. */
  stopped: { key: string; misses: number } | null;
}

/** A state as a step sees it: its own copy, which it may change. Lists other than `slips` and `said` are shared. */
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

export function unjudged(): Omit<MutableRoundState, 'memory'> {
  return { marks: [], complete: false, actions: 0, clock: 0, wakeAt: null, slips: [], said: [] };
}

/** What a phase of a round still wants done, and how a coach would put it. */
export interface Duty<M> {
  readonly moves: M[];
  readonly advice: Advice;
}

interface SlipOptions<Step extends string> extends Partial<MarkKind<Step>> {
  /** Tells slips of one kind apart, such as by seat. The same slip is marked once. */
  readonly of?: string | number;
  /** It only follows from a slip that has had its mark, and so earns none. The floor still stops it. */
  readonly follows?: boolean;
}

export interface Judge<State, M, Id extends string, Step extends string, DutyId extends string> {
  /** Records a slip. Made again, it earns no second mark, but the floor still stops it and counts the misses. */
  readonly slip: (state: State, id: Id, facts?: Facts, options?: SlipOptions<Step>) => void;
  /** Whether a slip has had its mark. `of` is as it was given to `slip`. */
  readonly wasMarked: (state: State, id: Id, of?: string | number) => boolean;
  /** Records a slip that stands, and is a new one each time that it is made. */
  readonly slipAgain: (state: State, id: Id, facts: Facts) => void;
  readonly speak: (state: State, by: Speech['by'], words: string, facts?: Facts) => void;
  readonly duty: (step: Step, id: DutyId, moves: M[], facts?: Facts) => Duty<M>;
}

/** By this many marks the score is long since 0, and listing more of the same would only slow each step. */
const MOST_REPEATS = 100;

function keyOf(id: string, of: string | number | undefined): string {
  return of === undefined ? id : `${id}:${of}`;
}

/** `words` is where the game's text is registered. The count of misses starts again whenever `progress` changes. */
export function judgeFor<
  State extends MutableRoundState,
  M,
  Id extends string,
  Step extends string,
  DutyId extends string,
>(
  words: string,
  kinds: Readonly<Record<Id, MarkKind<Step>>>,
  duties: Readonly<Record<DutyId, string>>,
  progress: (state: State) => number,
): Judge<State, M, Id, Step, DutyId> {
  return {
    slip(state, id, facts = {}, options = {}) {
      const { severity, step, then } = { ...kinds[id], ...options };
      const { memory } = state;
      const key = keyOf(id, options.of);
      const mark: Mark = { id, severity, step, action: state.actions, facts };
      // A slip that is made again is most often among the last, and a long game has marked a great many.
      const fresh = !options.follows && memory.marked.lastIndexOf(key) < 0;
      if (fresh) {
        memory.marked = [...memory.marked, key];
        // A spread would copy a long list twice.
        state.marks = state.marks.concat([mark]);
      }
      if (then === 'stopped') {
        const attempt = `${key}@${progress(state)}`;
        memory.stopped = { key: attempt, misses: memory.stopped?.key === attempt ? memory.stopped.misses + 1 : 1 };
        state.slips.push({ mark, then, misses: memory.stopped.misses });
      } else if (fresh) {
        state.slips.push({ mark, then, misses: 0 });
      }
    },
    wasMarked: (state, id, of) => state.memory.marked.lastIndexOf(keyOf(id, of)) >= 0,
    slipAgain(state, id, facts) {
      const mark: Mark = { id, severity: kinds[id].severity, step: kinds[id].step, action: state.actions, facts };
      if (state.marks.length < MOST_REPEATS) state.marks = [...state.marks, mark];
      state.slips.push({ mark, then: 'stands', misses: 0 });
    },
    speak(state, by, key, facts = {}) {
      state.said.push({ by, key: `${words}.speech.${key}`, facts });
    },
    duty: (step, id, moves, facts = {}) => ({
      moves,
      advice: { id, step, key: `${words}.advice.${duties[id]}`, facts },
    }),
  };
}

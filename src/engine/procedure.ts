import * as v from 'valibot';
import type { Action, Advice, Game, Move } from './game';
import type { GameProcedure } from './game-definition';
import type { Duty, DutyKind, MarkKind, MutableRoundState } from './judge';
import { memoizeLast } from './memoize';

type ValuesOf<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>;

/** One kind of move: the schemas of its fields, besides `type` and `at`, and what it does to the table. */
interface MoveDefinition<State, Fields extends v.ObjectEntries> {
  readonly fields: Fields;
  handle(state: State, move: ValuesOf<Fields>): void;
}

type DefineMove<State> = <Fields extends v.ObjectEntries>(
  fields: Fields,
  handle: MoveDefinition<State, Fields>['handle'],
) => MoveDefinition<State, Fields>;

/** A game's `defineMove`, which takes the schemas of a move's fields and its handler. The move's type is inferred. */
export function defineMoveFor<State>(): DefineMove<State> {
  return (fields, handle) => ({ fields, handle });
}

/** A step of the procedure, as the scorecard names it. Its name is `<game>.step.<id>`. */
interface StepDefinition<State> {
  /** Whether none of the step is done yet, so that a trainee can take the round over here. Left out, it is true. */
  notStarted?(state: State): boolean;
}

/**
 * One part of a round, such as the shuffle. A phase does not block moves: any move can be made at any time, and its
 * handler marks it if it is out of turn. The ids of moves, marks, duties and steps are stored, so never rename one.
 */
export interface Phase<State, M extends Move = Move, Step extends string = string> {
  /** By the move's `type`. A move that serves several phases is declared in one, and calls the others' code. */
  readonly moves: Readonly<
    Record<string, { readonly fields: v.ObjectEntries; handle(state: State, move: object): void }>
  >;
  readonly steps: Readonly<Record<string, StepDefinition<State>>>;
  readonly marks: Readonly<Record<string, MarkKind<Step>>>;
  readonly duties: Readonly<Record<string, DutyKind<Step>>>;
  /** What this phase still needs the dealer to do. Null passes the question on to the next phase. */
  readonly due?: (state: State) => Duty<M> | null;
  /** Lets the players do what they do by themselves. It runs before and after every move. See `timeHasCome`. */
  readonly onTime?: (state: State) => void;
}

export interface WaitMove {
  readonly type: 'wait';
}

type Flat<T> = { readonly [K in keyof T]: T[K] };

/** The moves that a phase's `moves` declare, as a union. */
export type MovesIn<Moves> = Moves extends unknown
  ? {
      [Type in keyof Moves]: Moves[Type] extends { fields: infer Fields extends v.ObjectEntries }
        ? Flat<{ type: Type } & ValuesOf<Fields>>
        : never;
    }[keyof Moves]
  : never;

type KeysOfEach<T> = T extends unknown ? keyof T : never;
type ValueAt<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : never) : never;
type Merged<T> = { readonly [Key in KeysOfEach<T>]: ValueAt<T, Key> };

/** The entries of all the records. Those in `first` lead, in that order. Throws at an id that is declared twice. */
function entriesOf<T>(records: readonly Readonly<Record<string, T>>[], first: readonly string[] = []): [string, T][] {
  const entries = records.flatMap((record) => Object.entries(record));
  const repeated = entries.find(([id], at) => entries.findIndex(([other]) => other === id) !== at);
  if (repeated) throw new RangeError(`Two phases declare "${repeated[0]}".`);
  const rank = (id: string): number => (first.includes(id) ? first.indexOf(id) : first.length);
  return entries.sort(([a], [b]) => rank(a) - rank(b));
}

/** Joins the phases' marks, or their duties, in one record. The ids in `first` lead, and the rest follow by phase. */
export function mergeDeclared<T extends Readonly<Record<string, unknown>>>(
  records: readonly T[],
  first: readonly NoInfer<KeysOfEach<T> & string>[] = [],
): Merged<T> {
  return Object.fromEntries(entriesOf(records, first)) as Merged<T>;
}

/** For `onTime`: whether a moment has been reached. If it is still ahead, the table will be woken for it. */
export function timeHasCome(state: MutableRoundState, at: number | null | undefined): boolean {
  if (typeof at !== 'number') return false;
  if (at > state.clock) state.wakeAt = Math.min(state.wakeAt ?? at, at);
  return at <= state.clock;
}

interface ProcedureSetup<House, Scenario, State, M extends Move, Step extends string> extends Pick<
  Game<House>,
  'id' | 'rulesVersion' | 'versionOf'
> {
  /** The first phase that has something due decides what is due. */
  readonly phases: readonly Phase<State, M, Step>[];
  /** The order in which the message about an unknown move lists the known ones. Any others follow. */
  readonly moveOrder: readonly M['type'][];
  readonly start: (house: House, scenario: Scenario, seed: string) => State;
  /** A copy that handlers may change, with empty `slips` and `said`. */
  readonly copy: (state: State) => State;
  /** What the coach says once the round is over. */
  readonly done: Duty<M>;
  /** True for a move that must not reach its handler in this round. */
  readonly ignores?: (state: State, move: M) => boolean;
  /** Runs after every move, ignored or not. */
  readonly afterMove?: (state: State, move: M) => void;
  /** The step at which a take-over could start, where it is not always that of the advice. Null if there is none. */
  readonly takeOverStep?: (state: State, advice: Advice) => string | null;
  /** See `TakeOverPoints.lapAt`. */
  readonly lapAt: (state: State) => number;
}

const atSchema = v.pipe(v.number(), v.finite(), v.minValue(0));

export function actionSchemaOf<M extends Move>(
  moves: readonly (readonly [type: string, move: { readonly fields: v.ObjectEntries }])[],
): v.GenericSchema<unknown, Action<M>> {
  const byType = new Map(
    moves.map(([type, { fields }]) => [type, v.object({ type: v.literal(type), ...fields, at: atSchema })]),
  );
  const anyType = v.variant('type', [...byType.values()]);
  // A variant tries its options one by one, which is slow in a long file. It is needed only to word an error.
  const schema: v.GenericSchema = v.lazy((input) => {
    const type = typeof input === 'object' && input !== null && 'type' in input && input.type;
    return (typeof type === 'string' && byType.get(type)) || anyType;
  });
  return schema as v.GenericSchema<unknown, Action<M>>;
}

/** Builds a game, the schema of its actions and its take-over points from its phases. */
export function buildProcedure<House, Scenario, State extends MutableRoundState, M extends Move, Step extends string>(
  setup: ProcedureSetup<House, Scenario, State, M, Step>,
): Pick<GameProcedure<House, Scenario, State, M>, 'game' | 'actionSchema' | 'takeOverPoints'> {
  const { phases, copy, done, ignores, afterMove, takeOverStep } = setup;
  const wait: Phase<State>['moves'] = { wait: { fields: {}, handle: () => undefined } };
  const moves = new Map(entriesOf([wait, ...phases.map((phase) => phase.moves)], setup.moveOrder));
  const steps = new Map(entriesOf(phases.map((phase) => phase.steps)));
  const timers = phases.flatMap((phase) => phase.onTime ?? []);
  const dues = phases.flatMap((phase) => phase.due ?? []);

  function passTime(state: State, to: number): State {
    state.clock = Math.max(state.clock, to);
    state.wakeAt = null;
    if (!state.complete) for (const onTime of timers) onTime(state);
    return state;
  }

  function step(before: State, action: Action<M>): State {
    const state = copy(before);
    if (!state.complete) {
      const move = moves.get(action.type);
      if (!move) throw new RangeError(`There is no move "${action.type}".`);
      passTime(state, action.at);
      if (!ignores?.(state, action)) move.handle(state, action);
      afterMove?.(state, action);
      // The move may have started a timer.
      passTime(state, action.at);
    }
    state.actions += 1;
    return state;
  }

  // An exam asks what is due several times at each step.
  const dutyOf = memoizeLast((state: State): Duty<M> => {
    if (state.complete) return done;
    for (const due of dues) {
      const duty = due(state);
      if (duty) return duty;
    }
    return done;
  });

  function stepAt(state: State): string | null {
    const { advice } = dutyOf(state);
    const id = takeOverStep ? takeOverStep(state, advice) : advice.step;
    return id !== null && steps.get(id)?.notStarted?.(state) !== false ? id : null;
  }

  return {
    game: {
      id: setup.id,
      rulesVersion: setup.rulesVersion,
      versionOf: setup.versionOf,
      start: (house, scenario, seed) => passTime(setup.start(house, scenario, seed), 0),
      step,
      due: (state) => dutyOf(state).moves,
      advise: (state) => dutyOf(state).advice,
    },
    actionSchema: actionSchemaOf<M>([...moves]),
    takeOverPoints: { stepAt, lapAt: setup.lapAt },
  };
}

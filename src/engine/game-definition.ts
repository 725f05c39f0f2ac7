import type { GenericSchema } from 'valibot';
import type { Course } from './course';
import type { Examiner } from './exam';
import type { Action, Game, Move, RoundState } from './game';
import type { HouseRules, NamedHouse } from './house';
import type { Mark } from './mark';
import type { Phrase } from './phrase';
import type { TakeOverPoints } from './take-over';

/** The part of a game's definition that deals, judges and reads one round. A table loads this, and not the rest. */
export interface GameProcedure<
  House = unknown,
  Scenario = unknown,
  State extends RoundState = RoundState,
  M extends Move = Move,
> {
  readonly game: Game<House, Scenario, State, M>;
  /** The first part of the game's text keys, as in `<words>.step.<step>`. */
  readonly words: string;
  readonly houseSchema: GenericSchema<unknown, House>;
  readonly scenarioSchema: GenericSchema<unknown, Scenario>;
  readonly actionSchema: GenericSchema<unknown, Action<M>>;
  readonly takeOverPoints: TakeOverPoints<State>;
  /** What a mark would have cost, in sentences. They give the answer away, so they show only beside what was due. */
  costOf(mark: Mark): readonly Phrase[];
}

/** All of a game that needs no DOM. Exams, the supervisor's records and the command line work from this alone. */
export interface GameDefinition<
  House = unknown,
  Scenario = unknown,
  State extends RoundState = RoundState,
  M extends Move = Move,
> extends GameProcedure<House, Scenario, State, M> {
  readonly houses: HouseRules<House & NamedHouse>;
  readonly course: Course<House, Scenario>;
  readonly examiner: Examiner<House, Scenario>;
}

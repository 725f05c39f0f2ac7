import type { ChipHouse } from './chip-house';
import { chipSetOf, stackValue, type ChipSet, type ChipStack } from './chips';
import type { MakeExercise } from './course';
import type { Game, RoundState } from './game';
import { initialRoundState } from './judge';
import type { Mark } from './mark';
import { formatMoney, type Cents } from './money';
import { between, pick, stream, type Random } from './random';

// Reading a stack needs no table, so every game with chips shares this small game for it.

/** The id of its skill, drill, duty and step. */
export const READ_STACK = 'read-stack';
export const MISREAD_STACK = 'misread-stack';

export interface StackState extends RoundState {
  readonly stack: ChipStack;
  readonly set: ChipSet;
}

export interface ReadMove {
  readonly type: 'read';
  readonly sum: Cents;
}

/** Most bets are made in chips of these values. */
const COMMON = { least: 500, most: 10_000 };

/** A bet in up to this many neighbouring colours, with the highest at the bottom. */
export function stackToRead(random: Random, set: ChipSet, colours: number): ChipStack {
  const values = set.map(({ value }) => value).filter((value) => value >= 100);
  const runs = Array.from({ length: Math.max(1, values.length - colours + 1) }, (_, at) =>
    values.slice(at, at + colours),
  );
  const common = runs.filter((run) => (run.at(-1) ?? 0) >= COMMON.least && (run.at(-1) ?? 0) <= COMMON.most);
  return pick(random, [...runs, ...common, ...common])
    .toReversed()
    .flatMap((chip) => Array<Cents>(colours === 1 ? between(random, 2, 9) : between(random, 1, 4)).fill(chip));
}

/** `2 × $25 + 3 × $5`. */
export function workingOf(stack: ChipStack): string {
  return [...new Set(stack)]
    .map((chip) => `${stack.filter((each) => each === chip).length} × ${formatMoney(chip)}`)
    .join(' + ');
}

function stackGame(colours: number): Game<ChipHouse, unknown, StackState, ReadMove> {
  return {
    id: READ_STACK,
    rulesVersion: 1,
    versionOf: () => 1,
    start(house, _scenario, seed) {
      const set = chipSetOf(house);
      return { ...initialRoundState(), set, stack: stackToRead(stream(seed, READ_STACK), set, colours) };
    },
    step(state, { sum, at }) {
      const due = stackValue(state.stack);
      const facts = { sum, due, working: workingOf(state.stack) };
      const mark: Mark = { id: MISREAD_STACK, severity: 'major', step: READ_STACK, action: state.actions, facts };
      const marks = sum === due ? [] : [mark];
      const slips = marks.map((each) => ({ mark: each, then: 'stands', misses: 0 }) as const);
      return { ...state, marks, slips, complete: true, actions: state.actions + 1, clock: at };
    },
    due: ({ complete, stack }) => (complete ? [] : [{ type: 'read', sum: stackValue(stack) }]),
    advise: () => ({ id: READ_STACK, step: READ_STACK, key: 'chipLesson.read.task' }),
  };
}

const GAMES = { 1: stackGame(1), 2: stackGame(2), 3: stackGame(3) };

/** How many colours a stack has. */
export type Colours = keyof typeof GAMES;

/** Say what one stack is worth. It has one of these numbers of colours. `scenario` is any of the game's own. */
export function readStack<House, Scenario>(scenario: Scenario, ...colours: Colours[]): MakeExercise<House, Scenario> {
  return (_house, random) => ({ scenario, span: { from: READ_STACK }, game: GAMES[pick(random, colours)] });
}

export function isStackState(state: RoundState): state is StackState {
  return 'stack' in state && 'set' in state;
}

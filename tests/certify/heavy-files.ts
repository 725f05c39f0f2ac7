import type { Attempt, Result } from '../../src/certify/attempt/result';
import type { Exam } from '../../src/certify/exam/exam';
import type { Blueprint } from '../../src/engine/exam';
import type { Action, Move, RoundState } from '../../src/engine/game';
import type { GameDefinition } from '../../src/engine/game-definition';
import { InputError } from '../../src/engine/input-error';
import { playPerfectly } from '../../src/engine/round';
import { fingerprintOf } from '../../src/formats/fingerprint';
import { writeRound, type RoundFile } from '../../src/formats/round-file';
import { DEFAULT_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { attemptAt, examOf, PAI_GOW, resultOf } from './attempts';

const BY_HAND = { shuffle: 'hand', extent: 'full', events: 'quiet' };
/** Once the bets are down, discarding a deck that has not been dealt is a misdeal: one mark, and one void deal. */
export const VOID = [{ type: 'discard' }];
const BETS_DOWN_MS = 5000;

export function repeated(moves: readonly object[], length: number, at = BETS_DOWN_MS): Action[] {
  return Array.from({ length }, (_, i) => ({ ...(moves[i % moves.length] as Move), at }));
}

interface Table {
  readonly definition: GameDefinition;
  readonly house: unknown;
  readonly scenario: unknown;
}

export const PAI_GOW_TABLE: Table = { definition: PAI_GOW, house: DEFAULT_HOUSE, scenario: BY_HAND };

/** A round that is dealt rightly until `from`, and then filled up to `length` actions with the same moves. */
export function roundRepeating(
  { definition: { game }, house, scenario }: Table,
  moves: readonly object[],
  length: number,
  from: (next: Action, state: RoundState) => boolean = () => true,
): RoundFile {
  const { actions, state } = playPerfectly(game, game.start(house, scenario, 'heavy'), from);
  const rest = repeated(moves, length - actions.length, Math.max(BETS_DOWN_MS, state.clock));
  return writeRound(game, { seed: 'heavy', house, scenario, actions: [...actions, ...rest] });
}

/** As many of every round and item as an exam can have. */
export function largestExam(definition: GameDefinition, house: unknown, changes: Partial<Blueprint> = {}): Exam {
  const { kinds, topics } = definition.examiner;
  const counts = Object.fromEntries(kinds.map(({ id, quick }) => [id, quick ? 50 : 10]));
  return examOf({ counts, topics, minutes: 240, ...changes }, definition, house);
}

export function refingered(result: object): Result {
  return { ...result, fingerprint: fingerprintOf(result) } as Result;
}

/** The app seals no result that is over a limit, so such a one states the marks of an attempt with no actions. */
export function sealed(attempt: Attempt, definition: GameDefinition = PAI_GOW): Result {
  try {
    return resultOf(attempt, definition);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refingered({ ...resultOf({ ...attempt, actions: [] }, definition), actions: attempt.actions });
  }
}

/** An exam of rounds by hand, in each of which the deal is voided so many times. */
export function voidedResult(voids: number, rounds = 1): Result {
  const exam = examOf({ counts: { hand: rounds }, incidents: [] });
  return sealed({ ...attemptAt(exam), actions: Array.from({ length: rounds }, () => repeated(VOID, voids)) });
}

/** Fills an attempt up to `length` actions, with the same moves just before the last action of each item. */
export function padded(attempt: Attempt, moves: readonly object[], length: number, back = 1): Attempt {
  const each = Math.floor((length - attempt.actions.flat().length) / attempt.actions.length);
  const actions = attempt.actions.map((own) =>
    own.toSpliced(-back, 0, ...repeated(moves, each, own.at(-back - 1)?.at ?? 0)),
  );
  return { ...attempt, actions };
}

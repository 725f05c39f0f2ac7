import * as v from 'valibot';
import type { Game, Move, RoundState } from '../engine/game';
import type { GameProcedure } from '../engine/game-definition';
import { HOUSE_VERSION, type HouseVersion } from '../engine/house';
import { InputError } from '../engine/input-error';
import { checkActionCount, checkMarkCount } from '../engine/limits';
import { SEVERITIES, type Mark } from '../engine/mark';
import type { Round } from '../engine/round';
import { checkFormat, lengthOf, validate } from './json';

const ROUND_FORMAT = 'dragon-head/round';

/** A round as it is stored and shared. */
export interface RoundFile<House = unknown, Scenario = unknown, M extends Move = Move> extends Round<
  House,
  Scenario,
  M
> {
  readonly format: typeof ROUND_FORMAT;
  readonly version: HouseVersion;
  readonly game: string;
  /** The version of the game's rules that gave `marks`. */
  readonly judge: number;
  /** The marks as they were given. They are kept even if later rules would give different ones. */
  readonly marks?: readonly Mark[];
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/**
 * Far longer than any seed, name or list that the app writes. They need a limit, as each is shown on a page or hashed
 * for every deal.
 */
const MAX_LENGTH = 200;
const text = v.pipe(v.string(), v.maxLength(MAX_LENGTH));
const fact = v.union([
  text,
  v.number(),
  v.boolean(),
  v.pipe(v.array(text), v.maxLength(MAX_LENGTH)),
  v.pipe(v.array(v.number()), v.maxLength(MAX_LENGTH)),
]);

export const markSchema = v.object({
  id: text,
  severity: v.picklist(SEVERITIES),
  step: text,
  action: v.pipe(v.number(), v.integer()),
  facts: v.record(v.string(), fact),
});

/** The first release would drop these fields of a scenario, and deal another round than the one that was played. */
function isNewScenario(scenario: unknown): boolean {
  const { chips, shift } = (scenario ?? {}) as { chips?: unknown; shift?: unknown };
  return chips !== undefined || shift !== undefined;
}

export function writeRound<H, C, M extends Move>(
  game: Pick<Game<H>, 'id' | 'rulesVersion' | 'versionOf'>,
  { seed, house, scenario, actions }: Round<H, C, M>,
  marks?: readonly Mark[],
): RoundFile<H, C, M> {
  return {
    format: ROUND_FORMAT,
    version: isNewScenario(scenario) ? HOUSE_VERSION : game.versionOf(house),
    game: game.id,
    judge: game.rulesVersion,
    seed,
    house,
    scenario,
    actions,
    ...(marks && { marks }),
  };
}

/** Which game a round file is for. Throws an `InputError` if the JSON is not a round file. */
export function gameOfRound(json: unknown): string {
  checkFormat(json, ROUND_FORMAT, HOUSE_VERSION);
  return validate(v.object({ game: v.pipe(v.string(), v.maxLength(60)) }), json).game;
}

/** Checks parsed JSON as a round of this game, and throws an `InputError` if it is not one. */
export function readRound<H, C, S extends RoundState, M extends Move>(
  json: unknown,
  procedure: GameProcedure<H, C, S, M>,
): RoundFile<H, C, M> {
  const game = gameOfRound(json);
  if (game !== procedure.game.id) throw new InputError('wrongGame', { found: game, game: procedure.game.id });
  const lists = json as { actions?: unknown; marks?: unknown };
  checkActionCount(lengthOf(lists.actions));
  checkMarkCount(lengthOf(lists.marks));

  const { judge, marks, seed, house, scenario, actions } = validate(
    v.object({
      judge: count,
      seed: text,
      house: procedure.houseSchema,
      scenario: procedure.scenarioSchema,
      actions: v.array(procedure.actionSchema),
      marks: v.optional(v.array(markSchema)),
    }),
    json,
  );
  return writeRound({ ...procedure.game, rulesVersion: judge }, { seed, house, scenario, actions }, marks);
}

/**
 * The differences between two sets of marks for one round. Marks match if their id, severity and action are the same.
 */
export function compareMarks(stored: readonly Mark[], today: readonly Mark[]): { dropped: Mark[]; added: Mark[] } {
  const without = (marks: readonly Mark[], others: readonly Mark[]): Mark[] => {
    const keyOf = (mark: Mark): string => `${mark.action} ${mark.severity} ${mark.id}`;
    const unmatched = new Map<string, number>();
    for (const other of others) unmatched.set(keyOf(other), (unmatched.get(keyOf(other)) ?? 0) + 1);
    return marks.filter((mark) => {
      const left = unmatched.get(keyOf(mark)) ?? 0;
      unmatched.set(keyOf(mark), left - 1);
      return left <= 0;
    });
  };
  return { dropped: without(stored, today), added: without(today, stored) };
}

import * as v from 'valibot';
import type { Blueprint, BuiltInExam, ItemKind } from '../../engine/exam';
import type { GameDefinition } from '../../engine/game-definition';
import type { HouseVersion, NamedHouse } from '../../engine/house';
import { InputError } from '../../engine/input-error';
import { integerSchema } from '../../engine/integer-schema';
import { EXAM_SHIFT_MINUTES, type ShiftExaminer, type ShiftParts } from '../../engine/shift-exam';
import { checkFormat, validate } from '../../formats/json';

export const EXAM_FORMAT = 'dragon-head/exam';
export const EXAM_VERSION = 2;
export const MAX_EXAM_NAME_LENGTH = 80;
export const MAX_ROUNDS = 10;
export const MAX_QUICK_ITEMS = 50;
/** The maximum of each of these fields of a blueprint. The minimum is 1. */
export const BLUEPRINT_LIMITS = { passMark: 100, minutes: 240, validMonths: 120 } as const;

export const PURPOSES = ['certifying', 'practice'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** An exam as it is stored and sent: a house and a blueprint. Each attempt adds its own seed. */
export interface Exam {
  readonly format: typeof EXAM_FORMAT;
  /** Version 1 is graded by the mean, and has no `purpose`. Its links, results and bookmarks are version 1 too. */
  readonly version: 1 | typeof EXAM_VERSION;
  readonly id: string;
  readonly name: string;
  readonly game: string;
  readonly house: NamedHouse;
  readonly blueprint: Blueprint;
  readonly purpose?: Purpose;
}

export function purposeOf({ purpose }: Pick<Exam, 'purpose'>): Purpose {
  return purpose ?? 'certifying';
}

/**
 * Writes an exam in the earliest version that can hold it, so that saving an old exam again keeps its bookmarks valid.
 * `houseVersion` matters only for an exam that is graded by the mean.
 */
export function writeExam(
  { purpose, ...fields }: Required<Omit<Exam, 'format' | 'version'>>,
  houseVersion: HouseVersion = 1,
): Exam {
  const { grading, chips, shift } = fields.blueprint;
  return purpose === 'certifying' && !grading && !chips && !shift && houseVersion === 1
    ? { ...fields, format: EXAM_FORMAT, version: 1 }
    : { ...fields, format: EXAM_FORMAT, version: EXAM_VERSION, purpose };
}

/** The kinds of round and item that an exam with this rule can have. */
export function kindsOf({ grading }: Pick<Blueprint, 'grading'>, { examiner }: GameDefinition): ItemKind[] {
  return examiner.kinds.filter(({ backs }) => grading !== undefined || !backs);
}

function episodesOf(
  parts: ShiftParts | undefined,
  { examiner: { shift } }: GameDefinition,
): ShiftExaminer['episodes'][string][] {
  return Object.entries(shift?.episodes ?? {}).flatMap(([id, episode]) =>
    parts?.episodes.includes(id) ? episode : [],
  );
}

/** How many items an exam has of each kind, with the parts of a shift last. */
export function itemCounts({ counts, shift }: Blueprint, definition: GameDefinition): Record<string, number> {
  const episode = episodesOf(shift, definition).reduce((sum, { items }) => sum + items, 0);
  return { ...counts, episode, shift: Number(shift?.whole ?? 0) };
}

export function hasChips({ examiner }: GameDefinition): boolean {
  return examiner.kinds.some(({ paysBets }) => paysBets);
}

export function shortText(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.minLength(1), v.maxLength(most));
}

function someOf(names: readonly string[]): v.GenericSchema<string[]> {
  return v.pipe(v.array(v.picklist(names)), v.maxLength(names.length));
}

function shiftSchema({ examiner: { shift } }: GameDefinition): v.GenericSchema<unknown, ShiftParts> {
  return shift ? v.object({ episodes: someOf(Object.keys(shift.episodes)), whole: v.boolean() }) : v.never();
}

function blueprintSchema(
  rule: Pick<Blueprint, 'grading'>,
  definition: GameDefinition,
): v.GenericSchema<unknown, Blueprint> {
  const { examiner } = definition;
  const counts = kindsOf(rule, definition).map(
    ({ id, quick }) => [id, integerSchema(0, quick ? MAX_QUICK_ITEMS : MAX_ROUNDS)] as const,
  );
  return v.object({
    counts: v.strictObject(Object.fromEntries(counts)),
    incidents: someOf(examiner.incidents),
    topics: someOf(examiner.topics),
    passMark: integerSchema(1, BLUEPRINT_LIMITS.passMark),
    minutes: integerSchema(1, BLUEPRINT_LIMITS.minutes),
    failOn: someOf(Object.keys(examiner.marks)),
    validMonths: integerSchema(1, BLUEPRINT_LIMITS.validMonths),
  });
}

/** Which game an exam is for, so that the game can be loaded to read it. */
export function gameOfExam(json: unknown): string {
  checkFormat(json, EXAM_FORMAT, EXAM_VERSION);
  return validate(v.object({ game: shortText(60) }), json).game;
}

/** Throws an `InputError` unless the JSON is a valid exam with at least one item. */
export function readExam(json: unknown, definition: GameDefinition): Exam {
  const game = gameOfExam(json);
  if (game !== definition.game.id) throw new InputError('wrongGame', { found: game, game: definition.game.id });
  const { version } = validate(v.object({ version: v.picklist([1, EXAM_VERSION]) }), json);
  const added = v.object({
    purpose: v.picklist(PURPOSES),
    blueprint: v.object({
      grading: v.exactOptional(v.literal('competence')),
      chips: v.exactOptional(hasChips(definition) ? v.literal('real') : v.never()),
      shift: v.exactOptional(shiftSchema(definition)),
    }),
  });
  const { blueprint: rule, ...purpose } = version === 1 ? { blueprint: {} } : validate(added, json);
  const fields = validate(
    v.object({
      id: shortText(40),
      name: shortText(MAX_EXAM_NAME_LENGTH),
      house: definition.houses.schema,
      blueprint: blueprintSchema(rule, definition),
    }),
    json,
  );
  const blueprint = { ...fields.blueprint, ...rule };
  const exam: Exam = { format: EXAM_FORMAT, version, game, ...fields, blueprint, ...purpose };
  if (blueprint.shift && !blueprint.grading)
    throw new InputError('badField', { case: 'missing', field: 'blueprint.grading' });
  if (Object.values(itemCounts(blueprint, definition)).every((count) => count === 0)) throw new InputError('emptyExam');
  return exam;
}

/** Throws an `InputError` unless the exam can be sat under its house. */
export function checkSittable(exam: Exam, definition: GameDefinition): void {
  definition.examiner.generateItems(exam.blueprint, exam.house, exam.id);
}

/** Time for the second looks at one or two slips. */
const SECOND_LOOKS_SECONDS = 120;

function secondsFor(kinds: readonly ItemKind[], { counts }: Blueprint): number {
  return kinds.reduce((sum, { id, seconds }) => sum + seconds * (counts[id] ?? 0), 0);
}

/** Whatever has bets to pay takes a third longer with real chips. */
function minutesForChips(blueprint: Blueprint, { examiner }: GameDefinition): number {
  const paying = examiner.kinds.filter(({ paysBets }) => paysBets);
  return blueprint.chips ? Math.ceil(secondsFor(paying, blueprint) / 3 / 60) : 0;
}

/** A shift lasts about as long as it says. A third more lets a careful dealer finish it. */
function secondsForShift({ shift }: Blueprint, definition: GameDefinition): number {
  const episodes = episodesOf(shift, definition).reduce((sum, { items, seconds }) => sum + items * seconds, 0);
  return episodes + (shift?.whole ? (EXAM_SHIFT_MINUTES * 60 * 4) / 3 : 0);
}

/** How long a competent dealer needs for this blueprint. */
export function minutesNeeded(blueprint: Blueprint, definition: GameDefinition): number {
  const paper = secondsFor(definition.examiner.kinds, blueprint) + secondsForShift(blueprint, definition);
  const seconds = paper + (blueprint.grading ? SECOND_LOOKS_SECONDS : 0);
  return Math.ceil(seconds / 60) + minutesForChips(blueprint, definition);
}

/** Gives a changed blueprint as much time to spare as it had before. */
export function withTimeToMatch(before: Blueprint, after: Blueprint, definition: GameDefinition): Blueprint {
  const minutes = before.minutes + minutesNeeded(after, definition) - minutesNeeded(before, definition);
  return { ...after, minutes: Math.min(BLUEPRINT_LIMITS.minutes, Math.max(1, minutes)) };
}

/** Switches real chips on or off, with time to match. A game that has no chips is left as it is. */
export function withRealChips(blueprint: Blueprint, real: boolean, definition: GameDefinition): Blueprint {
  const { chips: _, ...labelled } = blueprint;
  return withTimeToMatch(
    blueprint,
    real && hasChips(definition) ? { ...labelled, chips: 'real' } : labelled,
    definition,
  );
}

/** Changes what an exam includes of a shift, with time to match. */
export function withShiftParts(blueprint: Blueprint, parts: ShiftParts, definition: GameDefinition): Blueprint {
  const { shift: _, ...without } = blueprint;
  const after = parts.whole || parts.episodes.length > 0 ? { ...without, shift: parts } : without;
  return withTimeToMatch(blueprint, after, definition);
}

/** A built-in exam as a new one begins: an audition has real chips. */
export function newBlueprint(name: BuiltInExam, house: unknown, definition: GameDefinition): Blueprint {
  return withRealChips(definition.examiner.builtIn(name, house), name === 'audition', definition);
}

/** Whether an exam has real chips, or null in a game that has no chips. With `mixed`, only its shift has them. */
export function chipsUsed(
  { chips, shift, counts }: Blueprint,
  definition: GameDefinition,
): 'real' | 'labels' | 'mixed' | null {
  if (!hasChips(definition)) return null;
  if (chips || !shift) return chips ?? 'labels';
  return Object.values(counts).some((count) => count > 0) ? 'mixed' : 'real';
}

import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { gameForItem, type ExamItem } from '../../engine/exam';
import type { Action, Move, RoundState } from '../../engine/game';
import type { GameDefinition } from '../../engine/game-definition';
import { InputError } from '../../engine/input-error';
import { score, SEVERITIES, type Mark } from '../../engine/mark';
import type { CriterionTally } from '../../engine/rubric';
import { fingerprintOf } from '../../formats/fingerprint';
import { fromBase64, toBase64 } from '../../formats/packed-parts';
import { sameJson } from '../../formats/same-json';
import { EXAM_VERSION, type Exam } from '../exam/exam';
import type { ItemOutcome } from '../grading/item-outcome';
import { judgeAttempt, judgeItem, secondLooks, type JudgedAttempt } from '../grading/judge-attempt';
import type { Candidate } from '../people/identity';
import { ENDINGS, type Attempt, type Result } from './result';

/** The number of characters that SCORM 1.2 guarantees for `cmi.suspend_data`. */
export const MAX_BOOKMARK_LENGTH = 4096;

/** The outcome of an item's actions that did not fit in the bookmark. */
type DroppedActions = Pick<ItemOutcome, 'complete' | 'marks' | 'tallies'>;

/** An attempt as a learning management system stores it between visits. */
export interface Bookmark {
  readonly attempt: Attempt;
  /**
   * The outcomes of dropped actions, by item. If it is empty, every action is present and the result can be verified.
   */
  readonly remnants: Readonly<Record<number, DroppedActions>>;
  readonly end: { readonly ending: Result['ending']; readonly at: number } | null;
}

/** The time since the previous action. The move is stored too only if it was not the one that was due. */
const stepSchema = v.union([v.number(), v.tuple([v.number(), v.looseObject({ type: v.string() })])]);
type PackedAction = number | [number, Move];

/** A criterion, a situation, the chances, and each slip's mark and duty. */
const tallySchema = v.tuple([v.string(), v.string(), v.number(), v.array(v.tuple([v.number(), v.string()]))]);
const markSchema = v.tuple([v.string(), v.picklist(SEVERITIES), v.string()]);

const packedSchema = v.object({
  version: v.picklist([1, EXAM_VERSION]),
  exam: v.string(),
  paper: v.optional(v.string()),
  id: v.string(),
  seed: v.string(),
  startedAt: v.number(),
  elapsed: v.number(),
  end: v.nullable(v.object({ ending: v.picklist(ENDINGS), at: v.number() })),
  steps: v.array(v.array(stepSchema)),
  remnants: v.record(v.string(), v.tuple([v.boolean(), v.array(markSchema), v.optional(v.array(tallySchema))])),
});

/** An item's actions as far as they have been packed. */
interface PackedItem {
  state: RoundState;
  readonly steps: PackedAction[];
  /** The cached outcome, and how many actions it was computed from. */
  judged?: { readonly actions: number; readonly outcome: ItemOutcome };
}

/** An item's outcome, including that of its dropped actions. */
function withDropped(outcome: ItemOutcome, dropped: DroppedActions | undefined): ItemOutcome {
  if (!dropped) return outcome;
  const whole = {
    ...outcome,
    complete: dropped.complete || outcome.complete,
    marks: [...dropped.marks, ...outcome.marks],
  };
  if (!outcome.tallies) return whole;
  if (dropped.complete) return { ...whole, marks: dropped.marks, tallies: dropped.tallies ?? [] };
  const later = outcome.tallies.map((tally) => ({
    ...tally,
    slips: tally.slips.map((slip) => ({ ...slip, mark: slip.mark + dropped.marks.length })),
  }));
  return { ...whole, tallies: [...(dropped.tallies ?? []), ...later] };
}

/** The items and outcomes of a bookmark's attempt. */
export function judgeBookmark(
  { attempt, remnants }: Pick<Bookmark, 'attempt' | 'remnants'>,
  definition: GameDefinition,
): JudgedAttempt {
  return judgeAttempt(attempt, definition, (outcome, item) => withDropped(outcome, remnants[item]));
}

interface ExamHashes {
  /** Of the whole exam, including its name. The first release writes and reads only this one. */
  readonly exam: string;
  /** Of what decides the paper and its grade. */
  readonly paper: string;
}

/**
 * Neither hash covers the rules version. Under later rules, a move that was stored as "due" is read as the move that is
 * due now.
 */
function examHashes(exam: Exam): ExamHashes {
  const house = { ...(exam.house as object), name: undefined };
  const blueprint = { ...exam.blueprint, failOn: [...exam.blueprint.failOn].sort(), validMonths: undefined };
  const hash = (value: object): string => fingerprintOf(value).slice(0, 10);
  return { exam: hash({ exam }), paper: hash({ game: exam.game, house, blueprint }) };
}

/** One mark that fails the exam outright, if any, and then the most severe marks until the score reaches 0. */
function marksThatDecideScore(marks: readonly Mark[], failOn: readonly string[]): Mark[] {
  const kept = marks.filter(({ id }) => failOn.includes(id)).slice(0, 1);
  const gravestFirst = [...marks].sort((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
  for (const mark of gravestFirst) if (mark !== kept[0] && score(kept) > 0) kept.push(mark);
  return kept;
}

/**
 * What grading needs from an outcome, keeping only the marks that are `lost`. An unfinished item will be resumed and
 * will count its chances again, so it keeps only one chance for each slip.
 */
function summariseDropped(
  outcome: ItemOutcome,
  lost: (mark: Mark) => boolean,
  failOn: readonly string[],
): DroppedActions {
  const { complete, marks, tallies } = outcome;
  if (!tallies) return { complete, marks: marksThatDecideScore(marks.filter(lost), failOn) };
  const slipped = new Set(tallies.flatMap(({ slips }) => slips.map(({ mark }) => mark)));
  const outright = marks.findIndex((mark) => lost(mark) && failOn.includes(mark.id));
  const kept = marks.filter((mark, at) => (complete || lost(mark)) && (slipped.has(at) || at === outright));
  const left = tallies.map((tally) => {
    const slips = tally.slips
      .map(({ mark, duty }) => ({ mark: kept.findIndex((each) => each === marks[mark]), duty }))
      .filter(({ mark }) => mark >= 0);
    return { ...tally, chances: complete ? tally.chances : slips.length, unreached: 0, slips };
  });
  return { complete, marks: kept, tallies: left.filter(({ slips }) => complete || slips.length > 0) };
}

function packDropped({ complete, marks, tallies }: DroppedActions): unknown[] {
  const packed = tallies?.map(({ criterion, situation, chances, slips }) => [
    criterion,
    situation,
    chances,
    slips.map(({ mark, duty }) => [mark, duty]),
  ]);
  return [complete, marks.map((mark) => [mark.id, mark.severity, mark.step]), ...(packed ? [packed] : [])];
}

/** Packs one attempt repeatedly as it grows, and replays only the new actions each time. */
export class BookmarkPacker {
  private items: readonly ExamItem[];
  private readonly packedItems: PackedItem[] = [];
  private readonly hashes: ExamHashes;

  constructor(
    { exam, seed }: Attempt,
    private readonly definition: GameDefinition,
    private readonly room: number = MAX_BOOKMARK_LENGTH,
  ) {
    this.items = definition.examiner.generateItems(exam.blueprint, exam.house, seed);
    this.hashes = examHashes(exam);
  }

  /**
   * Keeps every action if they all fit. Otherwise earlier items keep only their outcomes, and then the current item
   * loses its latest actions. The marks of dropped actions are kept, so that leaving the exam never removes a mark.
   */
  pack(bookmark: Bookmark): string {
    if (bookmark.attempt.actions.length > this.items.length)
      this.items = judgeBookmark(bookmark, this.definition).items;
    const packedItems = bookmark.attempt.actions.map((_, item) => this.packNewActions(bookmark.attempt, item));
    const last = packedItems.length - 1;
    let kept = packedItems.map(({ steps }) => steps.length);
    let text = this.write(bookmark, packedItems, kept);
    if (text.length <= this.room) return text;
    kept = kept.map((count, item) => (item === last ? count : 0));
    for (text = this.write(bookmark, packedItems, kept); text.length > this.room && kept[last];) {
      kept[last] = Math.floor(kept[last] * 0.8);
      text = this.write(bookmark, packedItems, kept);
    }
    return text;
  }

  private packNewActions({ exam, actions }: Attempt, index: number): PackedItem {
    const item = this.items[index];
    if (!item) throw new Error('The attempt has more items than its paper.');
    const game = gameForItem(this.definition.game, item);
    const packedItem = (this.packedItems[index] ??= {
      state: game.start(exam.house, item.scenario, item.seed),
      steps: [],
    });
    const all = actions[index] ?? [];
    for (const action of all.slice(packedItem.steps.length)) {
      const { at, ...move } = action;
      const gap = at - (all[packedItem.steps.length - 1]?.at ?? 0);
      packedItem.steps.push(sameJson(move, game.due(packedItem.state)[0]) ? gap : [gap, move]);
      packedItem.state = game.step(packedItem.state, action);
    }
    return packedItem;
  }

  private judge({ exam, actions }: Attempt, packedItem: PackedItem, index: number): ItemOutcome {
    if (packedItem.judged?.actions !== packedItem.steps.length) {
      const outcome = judgeItem(exam, this.definition, this.items[index] as ExamItem, actions[index] ?? []);
      packedItem.judged = { actions: packedItem.steps.length, outcome };
    }
    return packedItem.judged.outcome;
  }

  private write(
    { attempt, remnants, end }: Bookmark,
    packedItems: readonly PackedItem[],
    kept: readonly number[],
  ): string {
    const { id, seed, startedAt, elapsed, exam } = attempt;
    const left = packedItems.flatMap((packedItem, item) => {
      const count = kept[item] ?? 0;
      if (!remnants[item] && count === packedItem.steps.length) return [];
      const outcome = withDropped(this.judge(attempt, packedItem, item), remnants[item]);
      // A negative index means that the mark's action was dropped earlier.
      const lost = ({ action }: Mark): boolean => action < 0 || (count < packedItem.steps.length && action >= count);
      return [[item, packDropped(summariseDropped(outcome, lost, exam.blueprint.failOn))] as const];
    });
    const steps = packedItems.map((packedItem, item) => packedItem.steps.slice(0, kept[item]));
    const packed = {
      version: exam.version,
      ...this.hashes,
      id,
      seed,
      startedAt,
      elapsed,
      end,
      steps,
      remnants: Object.fromEntries(left),
    };
    return toBase64(deflateSync(new TextEncoder().encode(JSON.stringify(packed)), { level: 9 }));
  }
}

function unpackActions(
  steps: readonly PackedAction[],
  item: ExamItem,
  exam: Exam,
  definition: GameDefinition,
): Action[] {
  const game = gameForItem(definition.game, item);
  let state = game.start(exam.house, item.scenario, item.seed);
  let at = 0;
  return steps.map((step) => {
    const [gap, move] = typeof step === 'number' ? [step, game.due(state)[0]] : step;
    const action = v.parse(definition.actionSchema, { ...move, at: (at += gap) });
    state = game.step(state, action);
    return action;
  });
}

type Packed = v.InferOutput<typeof packedSchema>;
type PackedDropped = Packed['remnants'][string];

function unpackDropped([complete, marks, tallies]: PackedDropped, { examiner }: GameDefinition): DroppedActions {
  const unpackTally = ([criterion, situation, chances, slips]: v.InferOutput<typeof tallySchema>): CriterionTally => ({
    competence: examiner.rubric.criteria[criterion]?.competence ?? '',
    ...{ criterion, situation, chances, unreached: 0 },
    slips: slips.map(([mark, duty]) => ({ mark, duty })),
  });
  return {
    complete,
    marks: marks.map(([id, severity, step]) => ({ id, severity, step, action: -1, facts: {} })),
    ...(tallies && { tallies: tallies.map(unpackTally) }),
  };
}

function unpack(text: string): Packed {
  return v.parse(packedSchema, JSON.parse(new TextDecoder().decode(inflateSync(fromBase64(text)))));
}

function isForExam(packed: Packed, exam: Exam): boolean {
  const hashes = examHashes(exam);
  return packed.paper === hashes.paper || packed.exam === hashes.exam;
}

/** A bookmark from the first release cannot tell a renamed exam from a changed one. */
export type BookmarkProblem = 'damaged' | 'changed' | 'changedOrRenamed';

/** Why `readBookmark` refused this one. */
export function bookmarkProblemOf(text: string, exam: Exam): BookmarkProblem {
  try {
    const packed = unpack(text);
    if (isForExam(packed, exam)) return 'damaged';
    return packed.paper === undefined ? 'changedOrRenamed' : 'changed';
  } catch {
    return 'damaged';
  }
}

/** Throws an InputError if the bookmark is damaged, or was made for another exam. */
export function readBookmark(text: string, exam: Exam, candidate: Candidate, definition: GameDefinition): Bookmark {
  try {
    const packed = unpack(text);
    if (!isForExam(packed, exam)) throw new Error('It is of another exam.');
    const { id, seed, startedAt, elapsed, end } = packed;
    const remnants = Object.fromEntries(
      Object.entries(packed.remnants).map(([item, remnant]) => [item, unpackDropped(remnant, definition)]),
    );
    const actionsOf = (items: readonly ExamItem[], from: number): Action[][] =>
      items
        .slice(0, Math.max(0, packed.steps.length - from))
        .map((item, i) => unpackActions(packed.steps[from + i] ?? [], item, exam, definition));
    const paper = definition.examiner.generateItems(exam.blueprint, exam.house, seed);
    const first = actionsOf(paper, 0);
    const outcomes = first.map((own, i) =>
      withDropped(judgeItem(exam, definition, paper[i] as ExamItem, own), remnants[i]),
    );
    const actions = [...first, ...actionsOf(secondLooks({ exam, seed }, definition, paper, outcomes), paper.length)];
    const attempt: Attempt = { id, exam, seed, candidate, sitting: 'lms', startedAt, elapsed, actions };
    return { attempt, remnants, end };
  } catch {
    throw new InputError('otherBookmark');
  }
}

import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { gameFor, type ExamItem } from '../engine/exam';
import type { Action, Move, RoundState } from '../engine/game';
import { score, SEVERITIES, type Mark } from '../engine/mark';
import { InputError } from '../engine/input-error';
import type { CriterionTally } from '../engine/rubric';
import { fromBase64, toBase64 } from '../formats/packed-parts';
import { same } from '../formats/same';
import { EXAM_VERSION, type Exam } from './exam';
import { fingerprintOf } from '../formats/fingerprint';
import type { Candidate } from './identity';
import { judgeItem, judgeSitting, secondLooks, type JudgedSitting } from './judging';
import type { ItemOutcome } from './outcome';
import { ENDINGS, type Attempt, type Result } from './result';
import type { GameDefinition } from '../engine/game-definition';

/** What SCORM 1.2 promises of `cmi.suspend_data`. */
export const BOOKMARK_ROOM = 4096;

/** What is known of an item's actions that had to be dropped. */
export type Remnant = Pick<ItemOutcome, 'complete' | 'marks' | 'tallies'>;

/** An attempt as a learning management system keeps it over a break. */
export interface Bookmark {
  readonly attempt: Attempt;
  /** By item. While it is empty, every action is there and the result can be proved. */
  readonly remnants: Readonly<Record<number, Remnant>>;
  readonly end: { readonly ending: Result['ending']; readonly at: number } | null;
}

/** The time since the action before, and the move only where it was not the one due. */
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
interface Trail {
  state: RoundState;
  readonly steps: PackedAction[];
  /** As last judged, and from how many actions. */
  judged?: { readonly actions: number; readonly outcome: ItemOutcome };
}

/** An item's outcome with what is left of its dropped actions counted in. */
function withRemnant(outcome: ItemOutcome, remnant: Remnant | undefined): ItemOutcome {
  if (!remnant) return outcome;
  const whole = {
    ...outcome,
    complete: remnant.complete || outcome.complete,
    marks: [...remnant.marks, ...outcome.marks],
  };
  if (!outcome.tallies) return whole;
  if (remnant.complete) return { ...whole, marks: remnant.marks, tallies: remnant.tallies ?? [] };
  const later = outcome.tallies.map((tally) => ({
    ...tally,
    slips: tally.slips.map((slip) => ({ ...slip, mark: slip.mark + remnant.marks.length })),
  }));
  return { ...whole, tallies: [...(remnant.tallies ?? []), ...later] };
}

/** The items and outcomes of a bookmark's attempt. */
export function judgeBookmark(
  { attempt, remnants }: Pick<Bookmark, 'attempt' | 'remnants'>,
  definition: GameDefinition,
): JudgedSitting {
  return judgeSitting(attempt, definition, (outcome, item) => withRemnant(outcome, remnants[item]));
}

interface Stamps {
  /** Of the whole exam, name and all. The first release writes and reads only this one. */
  readonly exam: string;
  /** Of what decides the paper and its grade. */
  readonly paper: string;
}

/** Neither covers the judge: under a later one, a move that was the one due is read as the one now due. */
function stampsOf(exam: Exam): Stamps {
  const house = { ...(exam.house as object), name: undefined };
  const blueprint = { ...exam.blueprint, failOn: [...exam.blueprint.failOn].sort(), validMonths: undefined };
  const stamp = (value: object): string => fingerprintOf(value).slice(0, 10);
  return { exam: stamp({ exam }), paper: stamp({ game: exam.game, house, blueprint }) };
}

/** The marks that decide a score: one that fails the exam outright, and the gravest others until none is left to lose. */
function deciding(marks: readonly Mark[], failOn: readonly string[]): Mark[] {
  const kept = marks.filter(({ id }) => failOn.includes(id)).slice(0, 1);
  const gravestFirst = [...marks].sort((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
  for (const mark of gravestFirst) if (mark !== kept[0] && score(kept) > 0) kept.push(mark);
  return kept;
}

/**
 * All that the grade needs of an outcome, when only the marks that are `lost` go into it. An unfinished item is dealt
 * on, and meets its chances again, so it keeps just one for each slip.
 */
function remnantOf(outcome: ItemOutcome, lost: (mark: Mark) => boolean, failOn: readonly string[]): Remnant {
  const { complete, marks, tallies } = outcome;
  if (!tallies) return { complete, marks: deciding(marks.filter(lost), failOn) };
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

function packRemnant({ complete, marks, tallies }: Remnant): unknown[] {
  const packed = tallies?.map(({ criterion, situation, chances, slips }) => [
    criterion,
    situation,
    chances,
    slips.map(({ mark, duty }) => [mark, duty]),
  ]);
  return [complete, marks.map((mark) => [mark.id, mark.severity, mark.step]), ...(packed ? [packed] : [])];
}

/** Packs one attempt again and again as it grows, replaying only the actions that are new. */
export class BookmarkPacker {
  private items: readonly ExamItem[];
  private readonly trails: Trail[] = [];
  private readonly stamps: Stamps;

  constructor(
    { exam, seed }: Attempt,
    private readonly definition: GameDefinition,
    private readonly room: number = BOOKMARK_ROOM,
  ) {
    this.items = definition.examiner.setPaper(exam.blueprint, exam.house, seed);
    this.stamps = stampsOf(exam);
  }

  /**
   * Every action, if they fit. Otherwise the earlier items keep only their outcomes, and then the present one loses its
   * latest actions. Their marks stay, so that a break never wipes one out.
   */
  pack(bookmark: Bookmark): string {
    if (bookmark.attempt.actions.length > this.items.length)
      this.items = judgeBookmark(bookmark, this.definition).items;
    const trails = bookmark.attempt.actions.map((_, item) => this.follow(bookmark.attempt, item));
    const last = trails.length - 1;
    let kept = trails.map(({ steps }) => steps.length);
    let text = this.write(bookmark, trails, kept);
    if (text.length <= this.room) return text;
    kept = kept.map((count, item) => (item === last ? count : 0));
    for (text = this.write(bookmark, trails, kept); text.length > this.room && kept[last];) {
      kept[last] = Math.floor(kept[last] * 0.8);
      text = this.write(bookmark, trails, kept);
    }
    return text;
  }

  private follow({ exam, actions }: Attempt, index: number): Trail {
    const item = this.items[index];
    if (!item) throw new Error('The attempt has more items than its paper.');
    const game = gameFor(this.definition.game, item);
    const trail = (this.trails[index] ??= { state: game.start(exam.house, item.scenario, item.seed), steps: [] });
    const all = actions[index] ?? [];
    for (const action of all.slice(trail.steps.length)) {
      const { at, ...move } = action;
      const gap = at - (all[trail.steps.length - 1]?.at ?? 0);
      trail.steps.push(same(move, game.due(trail.state)[0]) ? gap : [gap, move]);
      trail.state = game.step(trail.state, action);
    }
    return trail;
  }

  private judge({ exam, actions }: Attempt, trail: Trail, index: number): ItemOutcome {
    if (trail.judged?.actions !== trail.steps.length) {
      const outcome = judgeItem(exam, this.definition, this.items[index] as ExamItem, actions[index] ?? []);
      trail.judged = { actions: trail.steps.length, outcome };
    }
    return trail.judged.outcome;
  }

  private write({ attempt, remnants, end }: Bookmark, trails: readonly Trail[], kept: readonly number[]): string {
    const { id, seed, startedAt, elapsed, exam } = attempt;
    const left = trails.flatMap((trail, item) => {
      const count = kept[item] ?? 0;
      if (!remnants[item] && count === trail.steps.length) return [];
      const outcome = withRemnant(this.judge(attempt, trail, item), remnants[item]);
      // A mark that has already outlived its action has none.
      const lost = ({ action }: Mark): boolean => action < 0 || (count < trail.steps.length && action >= count);
      return [[item, packRemnant(remnantOf(outcome, lost, exam.blueprint.failOn))] as const];
    });
    const steps = trails.map((trail, item) => trail.steps.slice(0, kept[item]));
    const packed = {
      version: exam.version,
      ...this.stamps,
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
  const game = gameFor(definition.game, item);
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
type PackedRemnant = Packed['remnants'][string];

function unpackRemnant([complete, marks, tallies]: PackedRemnant, { examiner }: GameDefinition): Remnant {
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

function fits(packed: Packed, exam: Exam): boolean {
  const stamps = stampsOf(exam);
  return packed.paper === stamps.paper || packed.exam === stamps.exam;
}

/** A bookmark of the first release cannot tell a new name from any other change. */
export type Misfit = 'damaged' | 'changed' | 'changedOrRenamed';

/** Why `readBookmark` refused this one. */
export function misfitOf(text: string, exam: Exam): Misfit {
  try {
    const packed = unpack(text);
    if (fits(packed, exam)) return 'damaged';
    return packed.paper === undefined ? 'changedOrRenamed' : 'changed';
  } catch {
    return 'damaged';
  }
}

/** Throws an InputError at one that is damaged, or was made for another exam. */
export function readBookmark(text: string, exam: Exam, candidate: Candidate, definition: GameDefinition): Bookmark {
  try {
    const packed = unpack(text);
    if (!fits(packed, exam)) throw new Error('It is of another exam.');
    const { id, seed, startedAt, elapsed, end } = packed;
    const remnants = Object.fromEntries(
      Object.entries(packed.remnants).map(([item, remnant]) => [item, unpackRemnant(remnant, definition)]),
    );
    const actionsOf = (items: readonly ExamItem[], from: number): Action[][] =>
      items
        .slice(0, Math.max(0, packed.steps.length - from))
        .map((item, i) => unpackActions(packed.steps[from + i] ?? [], item, exam, definition));
    const paper = definition.examiner.setPaper(exam.blueprint, exam.house, seed);
    const first = actionsOf(paper, 0);
    const outcomes = first.map((own, i) =>
      withRemnant(judgeItem(exam, definition, paper[i] as ExamItem, own), remnants[i]),
    );
    const actions = [...first, ...actionsOf(secondLooks({ exam, seed }, definition, paper, outcomes), paper.length)];
    const attempt: Attempt = { id, exam, seed, candidate, sitting: 'lms', startedAt, elapsed, actions };
    return { attempt, remnants, end };
  } catch {
    throw new InputError('otherBookmark');
  }
}

import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { gameFor, type Item } from '../engine/exam';
import type { Action, Move, RoundState } from '../engine/game';
import { score, SEVERITIES, type Mark } from '../engine/mark';
import { Refusal } from '../engine/refusal';
import { fromBase64, toBase64 } from '../records/packed-parts';
import { same } from '../records/same';
import type { Exam } from './exam';
import { fingerprintOf } from './fingerprint';
import type { Outcome } from './grade';
import type { Identity } from './identity';
import { ENDINGS, judgeAttempt, type Attempt, type Result } from './result';
import type { Subject } from './subject';

/** What SCORM 1.2 promises of `cmi.suspend_data`. */
export const BOOKMARK_ROOM = 4096;

/** What is known of an item's actions that had to be dropped. */
export type Remnant = Pick<Outcome, 'complete' | 'marks'>;

/** An attempt as a learning management system keeps it over a break. */
export interface Bookmark {
  readonly attempt: Attempt;
  /** By item. While it is empty, every action is there and the result can be proved. */
  readonly remnants: Readonly<Record<number, Remnant>>;
  readonly end: { readonly ending: Result['ending']; readonly at: number } | null;
}

/** The time since the action before, and the move only where it was not the one due. */
const stepSchema = v.union([v.number(), v.tuple([v.number(), v.looseObject({ type: v.string() })])]);
type Step = number | [number, Move];

const VERSION = 1;

const packedSchema = v.object({
  version: v.literal(VERSION),
  exam: v.string(),
  id: v.string(),
  seed: v.string(),
  startedAt: v.number(),
  elapsed: v.number(),
  end: v.nullable(v.object({ ending: v.picklist(ENDINGS), at: v.number() })),
  steps: v.array(v.array(stepSchema)),
  remnants: v.record(
    v.string(),
    v.tuple([v.boolean(), v.array(v.tuple([v.string(), v.picklist(SEVERITIES), v.string()]))]),
  ),
});

/** An item's actions as far as they have been packed. */
interface Trail {
  state: RoundState;
  readonly steps: Step[];
}

/** The outcomes of a bookmark's attempt, with what is left of any dropped actions counted in. */
export function outcomesOf({ attempt, remnants }: Pick<Bookmark, 'attempt' | 'remnants'>, subject: Subject): Outcome[] {
  return judgeAttempt(attempt, subject).map((outcome, item) => {
    const { complete, marks } = remnants[item] ?? { complete: false, marks: [] };
    return { ...outcome, complete: complete || outcome.complete, marks: [...marks, ...outcome.marks] };
  });
}

/** A bookmark holds only for its own exam. Under a later judge, a move that was the one due is read as the one now due. */
function stampOf(exam: Exam): string {
  return fingerprintOf({ exam }).slice(0, 10);
}

/** The marks that decide a score: one that fails the exam outright, and the gravest others until none is left to lose. */
function deciding(marks: readonly Mark[], failOn: readonly string[]): Mark[] {
  const kept = marks.filter(({ id }) => failOn.includes(id)).slice(0, 1);
  const gravestFirst = [...marks].sort((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
  for (const mark of gravestFirst) if (mark !== kept[0] && score(kept) > 0) kept.push(mark);
  return kept;
}

/** Packs one attempt again and again as it grows, replaying only the actions that are new. */
export class BookmarkPacker {
  private readonly items: readonly Item[];
  private readonly trails: Trail[] = [];
  private readonly stamp: string;

  constructor(
    { exam, seed }: Attempt,
    private readonly subject: Subject,
    private readonly room: number = BOOKMARK_ROOM,
  ) {
    this.items = subject.examiner.setPaper(exam.blueprint, exam.house, seed);
    this.stamp = stampOf(exam);
  }

  /**
   * Every action, if they fit. Otherwise the earlier items keep only their outcomes, and then the present one loses its
   * latest actions. Their marks stay, so that a break never wipes one out.
   */
  pack(bookmark: Bookmark): string {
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
    const game = gameFor(this.subject.game, item);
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

  private write({ attempt, remnants, end }: Bookmark, trails: readonly Trail[], kept: readonly number[]): string {
    const { id, seed, startedAt, elapsed, exam } = attempt;
    const left = trails.flatMap(({ state, steps }, item) => {
      const count = kept[item] ?? 0;
      const before = remnants[item];
      if (!before && count === steps.length) return [];
      const lost = count === steps.length ? [] : state.marks.filter(({ action }) => action >= count);
      const marks = deciding([...(before?.marks ?? []), ...lost], exam.blueprint.failOn);
      const complete = state.complete || (before?.complete ?? false);
      return [[item, [complete, marks.map((mark) => [mark.id, mark.severity, mark.step])]] as const];
    });
    const steps = trails.map((trail, item) => trail.steps.slice(0, kept[item]));
    const packed = {
      version: VERSION,
      exam: this.stamp,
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

function unpackActions(steps: readonly Step[], item: Item, exam: Exam, subject: Subject): Action[] {
  const game = gameFor(subject.game, item);
  let state = game.start(exam.house, item.scenario, item.seed);
  let at = 0;
  return steps.map((step) => {
    const [gap, move] = typeof step === 'number' ? [step, game.due(state)[0]] : step;
    const action = v.parse(subject.actionSchema, { ...move, at: (at += gap) });
    state = game.step(state, action);
    return action;
  });
}

/** Throws a Refusal at one that is damaged, or was made for another exam. */
export function readBookmark(text: string, exam: Exam, candidate: Identity, subject: Subject): Bookmark {
  try {
    const packed = v.parse(packedSchema, JSON.parse(new TextDecoder().decode(inflateSync(fromBase64(text)))));
    if (packed.exam !== stampOf(exam)) throw new Error('It is of another exam.');
    const { id, seed, startedAt, elapsed, end } = packed;
    const paper = subject.examiner.setPaper(exam.blueprint, exam.house, seed).slice(0, packed.steps.length);
    const actions = paper.map((item, i) => unpackActions(packed.steps[i] ?? [], item, exam, subject));
    const remnants = Object.entries(packed.remnants).map(([item, [complete, marks]]): [string, Remnant] => [
      item,
      { complete, marks: marks.map(([mark, severity, step]) => ({ id: mark, severity, step, action: -1, facts: {} })) },
    ]);
    const attempt: Attempt = { id, exam, seed, candidate, sitting: 'lms', startedAt, elapsed, actions };
    return { attempt, remnants: Object.fromEntries(remnants), end };
  } catch {
    throw new Refusal('otherBookmark');
  }
}

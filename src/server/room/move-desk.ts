import { setTimeout as sleep } from 'node:timers/promises';
import type { Delivery, Standing } from '../../school/room/tablet-routes';
import type { Db, Tables } from '../database/tables';
import type { LearnerCaller } from '../core/caller';
import type { School } from '../core/school';
import { CLOSED, deliver, standingOf, type AttemptRow } from './attempt';
import { lockAttempts, readMoves, readPapers, saveAttempts } from './attempt-store';
import { beforeAnyMove, judgeMoves, type JudgedMoves } from './judged-moves';

/** A busy room's requests gather for this long, and then share one trip to the disk. A quiet room's do not wait. */
const COMMIT_EVERY_MS = 25;
const MAX_REQUESTS_AT_ONCE = 100;
/** Every tablet reports far more often than this, so only attempts that are over, or have gone silent, are dropped. */
const FORGET_AFTER_MS = 5 * 60_000;

interface Request {
  readonly caller: LearnerCaller;
  readonly delivery: Delivery;
  readonly arrivedAt: number;
  readonly resolve: (standing: Standing) => void;
  readonly reject: (error: unknown) => void;
}

/** What one transaction works on. */
interface Batch {
  /** By `keyOf`. */
  readonly attempts: Map<string, AttemptRow>;
  /** By attempt. */
  readonly judged: Map<string, JudgedMoves | Error>;
  readonly changed: Map<string, AttemptRow>;
  readonly added: Tables['room_moves'][];
}

function keyOf(person: string, sitting: string): string {
  return `${person} ${sitting}`;
}

function answer({ attempts, judged, changed, added }: Batch, { caller, delivery, arrivedAt }: Request): Standing {
  const key = keyOf(caller.person, delivery.sitting);
  const before = attempts.get(key);
  if (!before) return CLOSED;
  let attempt = before;
  const sofar = judged.get(before.id);
  if (before.tablet !== caller.session) return standingOf(before, caller.session, arrivedAt);
  if (sofar instanceof Error) throw sofar;
  if (before.stage === 'running' && sofar) {
    const after = deliver({ attempt: before, judged: sofar }, delivery, arrivedAt);
    attempt = after.attempt;
    judged.set(before.id, after.judged);
    const moves = JSON.stringify(after.judged.moves.slice(before.moves));
    if (attempt.moves > before.moves)
      added.push({ attempt_id: before.id, person_id: before.person_id, first: before.moves, moves });
  } else if (before.started_at === null) attempt = { ...before, seen_at: arrivedAt };
  if (attempt !== before) changed.set(attempt.id, attempt);
  attempts.set(key, attempt);
  return standingOf(attempt, caller.session, arrivedAt);
}

/**
 * Judges and stores the moves that tablets send to this process. It remembers each attempt's table, so that a move
 * costs one step of the engine. The database has the last word: what another process accepted is read and stepped first.
 */
class MoveDesk {
  private readonly queue: Request[] = [];
  /** Two generations. An attempt that is used moves to the newer, and the older is dropped from time to time. */
  private remembered = new Map<string, JudgedMoves>();
  private fading = new Map<string, JudgedMoves>();
  private rememberedSince = performance.now();
  private working = false;

  constructor(private readonly school: School) {}

  take(caller: LearnerCaller, delivery: Delivery): Promise<Standing> {
    return new Promise((resolve, reject) => {
      this.queue.push({ caller, delivery, arrivedAt: this.school.now(), resolve, reject });
      if (!this.working) void this.work();
    });
  }

  private async work(): Promise<void> {
    this.working = true;
    while (this.queue.length > 0) {
      const began = performance.now();
      const requests = this.queue.splice(0, MAX_REQUESTS_AT_ONCE);
      await this.commit(requests).catch((error: unknown) => requests.forEach(({ reject }) => reject(error)));
      await sleep(Math.max(0, began + COMMIT_EVERY_MS - performance.now()));
    }
    this.working = false;
  }

  private async commit(requests: readonly Request[]): Promise<void> {
    const replies: (() => void)[] = [];
    const { judged } = await this.school.db.transaction().execute(async (db) => {
      const batch = await this.open(db, requests);
      for (const request of requests) {
        try {
          const standing = answer(batch, request);
          replies.push(() => request.resolve(standing));
        } catch (error) {
          replies.push(() => request.reject(error));
        }
      }
      if (batch.added.length > 0) await db.insertInto('room_moves').values(batch.added).execute();
      await saveAttempts(db, [...batch.changed.values()]);
      return batch;
    });
    this.remember(judged);
    for (const reply of replies) reply();
  }

  private async open(db: Db, requests: readonly Request[]): Promise<Batch> {
    const people = requests.map(({ caller }) => caller.person);
    const sittings = [...new Set(requests.map(({ delivery }) => delivery.sitting))];
    const rows = await lockAttempts(this.school, db, (is) =>
      is('person_id', 'in', people).and('sitting_id', 'in', sittings),
    );
    const running = rows.filter(({ stage }) => stage === 'running');
    return {
      attempts: new Map(rows.map((row) => [keyOf(row.person_id, row.sitting_id), row])),
      judged: await this.catchUp(db, running),
      changed: new Map(),
      added: [],
    };
  }

  private recall({ id, moves }: AttemptRow): JudgedMoves | undefined {
    const known = this.remembered.get(id) ?? this.fading.get(id);
    return known && known.moves.length <= moves ? known : undefined;
  }

  /** Each attempt after all of its stored moves. One that cannot be replayed must not fail the others. */
  private async catchUp(db: Db, attempts: readonly AttemptRow[]): Promise<Batch['judged']> {
    const unknown = attempts.filter((attempt) => !this.recall(attempt));
    const papers = await readPapers(this.school, db, unknown);
    const behind = attempts.flatMap((attempt) => {
      const from = this.recall(attempt)?.moves.length ?? 0;
      return from < attempt.moves ? { id: attempt.id, from } : [];
    });
    const missedBy = await readMoves(db, behind);
    const judged: Batch['judged'] = new Map();
    for (const attempt of attempts) {
      try {
        const paper = papers.get(attempt.id);
        const known = paper ? beforeAnyMove(paper) : this.recall(attempt);
        if (!known) throw new Error('It has no paper.');
        judged.set(attempt.id, judgeMoves(known, missedBy(attempt.id)));
      } catch (cause) {
        judged.set(attempt.id, new Error(`Attempt ${attempt.id} cannot be replayed.`, { cause }));
      }
    }
    return judged;
  }

  private remember(judged: Batch['judged']): void {
    if (performance.now() - this.rememberedSince > FORGET_AFTER_MS) {
      [this.fading, this.remembered] = [this.remembered, new Map<string, JudgedMoves>()];
      this.rememberedSince = performance.now();
    }
    for (const [id, each] of judged) if (!(each instanceof Error)) this.remembered.set(id, each);
  }
}

const desks = new WeakMap<School, MoveDesk>();

/** Resolves once the moves are on the disk. */
export function takeMoves(school: School, caller: LearnerCaller, delivery: Delivery): Promise<Standing> {
  const desk = desks.get(school) ?? new MoveDesk(school);
  desks.set(school, desk);
  // The databases refuse a NUL, and that would fail every request in the same transaction.
  return delivery.sitting.includes('\0') ? Promise.resolve(CLOSED) : desk.take(caller, delivery);
}

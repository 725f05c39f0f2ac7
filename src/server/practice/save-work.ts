import { DAY_MS } from '../../formats/day';
import { batchesOf } from '../database/batches';
import type { Db, Tables } from '../database/tables';
import { Totals } from './totals';
import { MOST_MARKS, type Work } from './work';

type WorkRow = Tables['practice_work'];
type Stamp = Pick<WorkRow, 'heard' | 'house_key'>;
export type DatedWork = Work & { readonly doneAt: number };

function flag(value: boolean | undefined): 0 | 1 {
  return value ? 1 : 0;
}

function stampOf({ stamp }: Work): Stamp {
  return { heard: stamp ? Math.round(stamp.heard) : null, house_key: stamp?.house ?? null };
}

function rowOf(person_id: string, work: DatedWork, received_at: number): WorkRow {
  const { id, game, kind, subject, item = null, score = null, seed = null, house = null, settings } = work;
  return {
    ...{ person_id, id, game, kind, subject, item, score, seed, house, received_at, ...stampOf(work) },
    ...{ finished: flag(work.finished), judged: flag(work.judged), passed: flag(work.passed) },
    ...{ last: flag(work.last), coached: flag(work.coached), whole: flag(work.whole) },
    marks: work.misses.length,
    settings: settings ? JSON.stringify(settings) : null,
    skills: JSON.stringify([...new Set(work.tries.map(({ skill }) => skill))]),
    ms: Math.round(Math.min(work.ms, DAY_MS)),
    at: Math.round(work.at),
    done_at: work.doneAt,
  };
}

/** The server's own judgement beats any report, and a finished report beats the slips that were sent along the way. */
function replaces(next: WorkRow, known: WorkRow | undefined): boolean {
  if (!known) return true;
  if (known.judged || next.judged) return !known.judged;
  return !known.finished && (next.finished === 1 || next.marks > known.marks);
}

function skillsOf({ skills }: WorkRow): string[] {
  return JSON.parse(skills) as string[];
}

function addToTotals(totals: Totals, work: DatedWork, row: WorkRow): void {
  const { id, game, kind, subject, doneAt, tries } = work;
  for (const skill of skillsOf(row)) {
    const right = tries.every((each) => each.skill !== skill || each.right);
    totals.addTry({ game, kind: 'skill', subject: skill }, [id, doneAt, flag(right)]);
  }
  if (kind === 'lesson' && work.finished) totals.addTry({ game, kind, subject }, [id, doneAt, row.passed]);
}

function removeFromTotals(totals: Totals, row: WorkRow): void {
  const { id, game, kind, subject } = row;
  for (const skill of skillsOf(row)) totals.removeTry({ game, kind: 'skill', subject: skill }, id);
  if (kind === 'lesson') totals.removeTry({ game, kind, subject }, id);
}

/** Brings one person's work, marks and totals up to date. Each piece of work counts once, however many records tell of it. */
export async function saveWork(db: Db, person: string, works: readonly DatedWork[], now: number): Promise<void> {
  const stored = await db
    .selectFrom('practice_work')
    .selectAll()
    .where('person_id', '=', person)
    .where('id', 'in', [...new Set(works.map(({ id }) => id))])
    .execute();
  const known = new Map(stored.map((row) => [row.id, row]));
  const best = new Map<string, { work: DatedWork; row: WorkRow }>();
  for (const work of works) {
    const row = rowOf(person, work, now);
    const before = best.get(work.id)?.row ?? known.get(work.id);
    // Only evidence has a stamp, and it may come before or after the record that is judged.
    const { heard, house_key } = typeof before?.heard === 'number' ? before : row;
    if (replaces(row, before)) best.set(work.id, { work, row: { ...row, heard, house_key } });
    else if (before && before.heard !== heard) {
      Object.assign(before, { heard, house_key });
      const inTable = db.updateTable('practice_work').where('person_id', '=', person).where('id', '=', work.id);
      if (!best.has(work.id)) await inTable.set({ heard, house_key }).execute();
    }
  }
  if (best.size === 0) return;

  const replaced = stored.filter(({ id }) => best.has(id));
  const ids = replaced.map(({ id }) => id);
  let dropped: Pick<Tables['practice_marks'], 'game' | 'skill'>[] = [];
  if (ids.length > 0) {
    await db.deleteFrom('practice_work').where('person_id', '=', person).where('id', 'in', ids).execute();
    const marks = db.deleteFrom('practice_marks').where('person_id', '=', person).where('work_id', 'in', ids);
    dropped = await marks.returning(['game', 'skill']).execute();
  }
  const rows = [...best.values()].map(({ row }) => row);
  const added = [...best.values()].flatMap(({ work: { id, game, misses, doneAt } }) =>
    misses.slice(0, MOST_MARKS).map(({ skill, mark, question }, position) => ({
      ...{ person_id: person, work_id: id, position, game, skill },
      ...{ mark: question ? JSON.stringify({ question }) : mark && JSON.stringify(mark), done_at: doneAt },
    })),
  );
  await db.insertInto('practice_work').values(rows).execute();
  for (const part of batchesOf(added)) await db.insertInto('practice_marks').values(part).execute();

  const totals = await Totals.load(db, person, [
    ...[...replaced, ...rows].flatMap((row) => [...skillsOf(row), ...(row.kind === 'lesson' ? [row.subject] : [])]),
    ...[...dropped, ...added].flatMap(({ skill }) => skill ?? []),
  ]);
  for (const row of replaced) removeFromTotals(totals, row);
  for (const { work, row } of best.values()) addToTotals(totals, work, row);
  for (const { game, skill } of dropped) if (skill) totals.addMisses({ game, kind: 'skill', subject: skill }, -1);
  for (const { game, skill } of added) if (skill) totals.addMisses({ game, kind: 'skill', subject: skill }, 1);
  for (const part of batchesOf(totals.rows()))
    await db
      .insertInto('practice_totals')
      .values(part)
      .onConflict((conflict) =>
        conflict.columns(['person_id', 'subject', 'game', 'kind']).doUpdateSet((row) => ({
          ...{ misses: row.ref('excluded.misses'), recent: row.ref('excluded.recent') },
          ...{ run: row.ref('excluded.run'), last_at: row.ref('excluded.last_at') },
        })),
      )
      .execute();
}

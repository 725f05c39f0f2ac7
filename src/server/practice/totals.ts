import type { Db, Tables } from '../database/tables';

type TotalRow = Tables['practice_totals'];
type Topic = Pick<TotalRow, 'game' | 'kind' | 'subject'>;

/** The id of a piece of work, when it was done, and whether all of it went right. */
export type RecentTry = readonly [work: string, doneAt: number, right: 0 | 1];

const RECENT_TRIES = 10;

function keyOf({ game, kind, subject }: Topic): string {
  return JSON.stringify([game, kind, subject]);
}

/** Changes some of one person's totals. Its cost does not grow with their practice, and tries may come in any order. */
export class Totals {
  private readonly changed = new Map<string, Topic & { misses: number; recent: RecentTry[] }>();

  private constructor(
    private readonly person: string,
    private readonly stored: ReadonlyMap<string, TotalRow>,
  ) {}

  static async load(db: Db, person: string, subjects: readonly string[]): Promise<Totals> {
    const query = db.selectFrom('practice_totals').selectAll().where('person_id', '=', person);
    const rows = subjects.length > 0 ? await query.where('subject', 'in', [...new Set(subjects)]).execute() : [];
    return new Totals(person, new Map(rows.map((row) => [keyOf(row), row])));
  }

  addMisses(topic: Topic, count: number): void {
    this.open(topic).misses += count;
  }

  removeTry(topic: Topic, work: string): void {
    const total = this.open(topic);
    total.recent = total.recent.filter(([id]) => id !== work);
  }

  addTry(topic: Topic, added: RecentTry): void {
    this.open(topic).recent.push(added);
  }

  /** The rows to write. */
  rows(): TotalRow[] {
    return [...this.changed.values()].map(({ recent: all, ...total }) => {
      const recent = all.toSorted((a, b) => a[1] - b[1]).slice(-RECENT_TRIES);
      const run = recent.length - 1 - recent.findLastIndex(([, , right]) => right === 1);
      return {
        ...total,
        person_id: this.person,
        recent: JSON.stringify(recent),
        run,
        last_at: recent.at(-1)?.[1] ?? 0,
      };
    });
  }

  private open(topic: Topic): { misses: number; recent: RecentTry[] } {
    const key = keyOf(topic);
    const { misses = 0, recent = '[]' } = this.stored.get(key) ?? {};
    const total = this.changed.get(key) ?? { ...topic, misses, recent: JSON.parse(recent) as RecentTry[] };
    this.changed.set(key, total);
    return total;
  }
}

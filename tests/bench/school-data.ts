import { sql } from 'kysely';
import { gameNamed } from '../../src/cli/games';
import { between, pick, stream } from '../../src/engine/random';
import { DAY_MS } from '../../src/formats/day';
import { MAX_PRACTICE_BATCH, type PracticeRecord } from '../../src/school/practice/routes';
import type { Db } from '../../src/server/database/tables';
import { PRACTICE_TABLES } from '../../src/server/database/tables/practice';
import { receivePractice } from '../../src/server/practice/receive';
import { aDollarOver, drillItem, evidenceRecord, roundRecord } from '../server/practice/records';

const COURSE_MS = 21 * DAY_MS;
const MISS_RATE = 0.25;
const SKILLS = gameNamed('pai-gow').course.skills.map(({ id }) => id);
/** Each of these has a sum to get wrong. */
const MONEY_SKILLS = ['read-stack', 'commission', 'fortune'];

/**
 * One learner's three weeks. Of every 100 records, 2 are a round and its evidence, 38 are exercises and theirs, and 60
 * are evidence alone. A quarter of the tries at the latter two are wrong, in any skill of Pai Gow.
 */
export function practiceOf(name: string, count: number, now: number): PracticeRecord[] {
  const random = stream(name);
  const records: PracticeRecord[] = [];
  while (records.length < count) {
    const [id, place] = [`${name}-${records.length}`, records.length % 100];
    const at = Math.round(now - COURSE_MS * (1 - records.length / count));
    const right = between(random, 1, 100) > 100 * MISS_RATE;
    const skill = pick(random, place < 40 ? MONEY_SKILLS : SKILLS);
    const uses = [{ skill, right, ms: 4000 }];
    if (place === 0) {
      const source = { kind: 'round', round: id, score: null } as const;
      records.push(roundRecord({ id, at, slip: aDollarOver }), evidenceRecord({ id: `round-${id}`, at, source, uses }));
      continue;
    }
    if (place < 40) records.push(drillItem({ id, at, skill, slip: right ? undefined : aDollarOver })!);
    records.push(evidenceRecord({ id, at, source: { kind: 'drill', drill: `skill/${skill}` }, uses }));
  }
  return records;
}

/** Adds records through the server's own code. */
export async function ingest(db: Db, person: string, records: readonly PracticeRecord[]) {
  for (let from = 0; from < records.length; from += MAX_PRACTICE_BATCH) {
    const batch = records.slice(from, from + MAX_PRACTICE_BATCH);
    const { refused } = await receivePractice({ db, game: gameNamed, now: Date.now }, person, batch);
    if (refused.length > 0) throw new Error(`A record was refused: ${JSON.stringify(refused[0])}`);
  }
}

/** Gives each person a copy of every row of one model's practice. Ids are per person, so they would have got the same. */
export async function copyPractice(db: Db, models: readonly string[], people: readonly string[]) {
  const tables = (await db.introspection.getTables()).filter(({ name }) =>
    PRACTICE_TABLES.some((each) => each === name && each !== 'room_rounds'),
  );
  for (const { name, columns } of tables) {
    const others = sql.join(columns.filter((each) => each.name !== 'person_id').map((each) => sql.ref(each.name)));
    for (let from = 0; from < people.length; from += 100) {
      await db.transaction().execute(async (transaction) => {
        for (const [index, person] of people.slice(from, from + 100).entries()) {
          await sql`insert into ${sql.table(name)} (person_id, ${others}) select ${person}, ${others}
            from ${sql.table(name)} where person_id = ${models[(from + index) % models.length]}`.execute(transaction);
        }
      });
    }
  }
}

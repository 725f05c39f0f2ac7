import type { Result } from '../../certify/attempt/result';
import type { FiledResult } from '../../certify/records/filed-result';
import { slipsOf, type Summary } from '../../certify/records/result-summary';
import { reviewOf, type ReviewEvent } from '../../certify/records/supervisor-review';
import type { Db } from '../database/tables';

/** Its `summary.person` is the record that it was placed on, which may since have been merged into another. */
export async function loadFiledResult(db: Db, id: string): Promise<FiledResult | undefined> {
  const row = await db
    .selectFrom('results')
    .innerJoin('reviews', 'reviews.id', 'results.id')
    .innerJoin('result_files', 'result_files.id', 'results.id')
    .select(['summary', 'events', 'result'])
    .where('results.id', '=', id)
    .executeTakeFirst();
  return (
    row && {
      result: JSON.parse(row.result) as Result,
      summary: JSON.parse(row.summary) as Summary,
      review: reviewOf({ events: JSON.parse(row.events) as ReviewEvent[] }),
    }
  );
}

/** Every result that counts for a person, in every game. Each one's `person` is their main record. */
export async function summariesOfPerson(db: Db, person: string): Promise<Summary[]> {
  const rows = await db
    .selectFrom('people')
    .innerJoin('results', 'results.person_id', 'people.id')
    .select(['summary', 'main_id'])
    .where('main_id', '=', db.selectFrom('people').select('main_id').where('id', '=', person))
    .execute();
  return rows.map(({ summary, main_id }) => ({ ...(JSON.parse(summary) as Summary), person: main_id }));
}

function reviewColumns({ result, review }: FiledResult): { events: string; slips: string } {
  return { events: JSON.stringify(review.events), slips: JSON.stringify(slipsOf(result, review)) };
}

function summaryColumns({ summary, review }: FiledResult): {
  summary: string;
  listed_revision: number;
  updated_at: number;
} {
  return {
    summary: JSON.stringify(summary),
    listed_revision: review.revision,
    updated_at: Math.round(summary.updatedAt),
  };
}

/** A result that was moved in may name someone who has been deleted. It is then no one's. */
async function ownerOf(db: Db, { summary }: FiledResult): Promise<string | null> {
  return (await db.selectFrom('people').select('id').where('id', '=', summary.person).executeTakeFirst())?.id ?? null;
}

/** Adds a result that is not at the school yet. `group` is where it waits if it is no one's. */
export async function insertFiledResult(db: Db, filed: FiledResult, group: string | null): Promise<void> {
  const { id, attempt } = filed.summary;
  const key = { id, person_id: await ownerOf(db, filed) };
  await db
    .insertInto('results')
    .values({ ...key, ...summaryColumns(filed), attempt, group_id: group, revision: filed.review.revision })
    .execute();
  await db
    .insertInto('reviews')
    .values({ ...key, ...reviewColumns(filed) })
    .execute();
  await db
    .insertInto('result_files')
    .values({ ...key, result: JSON.stringify(filed.result) })
    .execute();
}

/** Saves the review of a result that is at the school. `listed` says whether its summary has changed. */
export async function saveReview(db: Db, filed: FiledResult, listed = true): Promise<void> {
  const { id } = filed.summary;
  const person_id = await ownerOf(db, filed);
  const before = await db.selectFrom('results').select('person_id').where('id', '=', id).executeTakeFirstOrThrow();
  await db
    .updateTable('results')
    .set({ person_id, revision: filed.review.revision, ...(listed && summaryColumns(filed)) })
    .where('id', '=', id)
    .execute();
  await db
    .updateTable('reviews')
    .set({ person_id, ...reviewColumns(filed) })
    .where('id', '=', id)
    .execute();
  if (before.person_id !== person_id)
    await db.updateTable('result_files').set({ person_id }).where('id', '=', id).execute();
}

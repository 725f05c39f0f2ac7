import type { Facts } from '../../engine/phrase';
import { newId } from '../database/ids';
import type { Db } from '../database/tables';
import type { StaffCaller } from './caller';

export interface LogSubject {
  readonly person?: string | null;
  readonly group?: string | null;
  readonly account?: string | null;
}

/**
 * Adds to the auditor's log, inside the transaction that makes the change. A null caller is the command line. `facts`
 * must not hold a learner's name or badge, because the log outlives an erasure.
 */
export async function log(
  db: Db,
  caller: Pick<StaffCaller, 'account'> | null,
  now: number,
  kind: string,
  { person = null, group = null, account = null }: LogSubject,
  facts: Facts = {},
): Promise<void> {
  const { last } = await db
    .selectFrom('audit_log')
    .select(({ fn }) => fn.max<number | null>('seq').as('last'))
    .executeTakeFirstOrThrow();
  await db
    .insertInto('audit_log')
    .values({
      ...{ id: newId(), seq: (last ?? 0) + 1, at: now, kind, facts: JSON.stringify(facts) },
      ...{ actor_id: caller?.account.id ?? null, actor_name: caller?.account.name ?? '' },
      ...{ about_person: person, about_group: group, about_account: account },
    })
    .execute();
}

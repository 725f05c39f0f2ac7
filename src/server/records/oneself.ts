import type { Identity } from '../../certify/people/identity';
import { ApiError } from '../../school/api/route';
import { isOneself } from '../../school/records/own-records';
import type { Db } from '../database/tables';
import type { StaffCaller } from '../core/caller';
import { peopleIn, PERSON_COLUMNS } from './stored-people';

/** No member of staff decides on their own records, whatever their role. Each of `people` is an id or a name. */
export async function refuseOneself(
  db: Db,
  { account }: StaffCaller,
  ...people: (string | Pick<Identity, 'name'> | null | undefined)[]
): Promise<void> {
  const ids = people.filter((each) => typeof each === 'string');
  const named = people.flatMap((each) => (each && typeof each !== 'string' ? each : []));
  // One query, since a whole room is checked at once.
  const lines = db
    .selectFrom('people')
    .select(PERSON_COLUMNS)
    .where('main_id', 'in', db.selectFrom('people').select('main_id').where('id', 'in', ids));
  const found = ids.length > 0 ? peopleIn(await lines.execute()) : [];
  if ([...found, ...named].some((someone) => isOneself(account, someone))) throw new ApiError(403, 'ownRecord');
}

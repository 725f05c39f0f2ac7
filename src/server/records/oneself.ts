import type { Identity } from '../../certify/people/identity';
import { ApiError } from '../../school/api/route';
import { isOneself } from '../../school/records/own-records';
import type { Db } from '../database/tables';
import type { StaffCaller } from '../http/caller';
import { loadPerson } from './stored-people';

/** No member of staff decides on their own records, whatever their role. Each of `people` is an id or a name. */
export async function refuseOneself(
  db: Db,
  { account }: StaffCaller,
  ...people: (string | Pick<Identity, 'name'> | null | undefined)[]
): Promise<void> {
  for (const each of people) {
    const someone = typeof each === 'string' ? await loadPerson(db, each) : each;
    if (someone && isOneself(account, someone)) throw new ApiError(403, 'ownRecord');
  }
}

import { call } from '../../../storage/school/client';
import { SchoolRecords } from '../../../storage/school/school-records';
import type { StaffContext } from '../shell/page-props';
import '../../exam/words/en/errors';
import '../words/en/errors';
import '../words/en/records';
import '../words/en/records-errors';

let opened: { readonly account: string; readonly records: SchoolRecords } | undefined;

/** One for each account, so that the lists are fetched again only when they have changed. */
export function recordsOf({ staff, group }: StaffContext): SchoolRecords {
  if (opened?.account !== staff.account.id) opened = { account: staff.account.id, records: new SchoolRecords(call) };
  opened.records.group = group?.id;
  return opened.records;
}

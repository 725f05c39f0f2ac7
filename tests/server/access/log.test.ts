import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../../src/certify/staff-list/write-csv';
import { logSheet } from '../../../src/features/school/access/log-rows';
import { makePersonalCode } from '../../../src/school/access/admission-routes';
import { readLog, type LogFilter } from '../../../src/school/access/log-routes';
import { openTestSchool } from '../test-school';

test('the log is filtered, keeps no name of someone erased, and exports names as text', async () => {
  const at = await openTestSchool();
  const [days, nights] = [await at.group('Days'), await at.group('Nights')];
  const [admin, auditor] = [await at.staff('administrator', { name: '@Grace' }), await at.staff('auditor')];
  const sam = await at.staff('supervisor', { groups: [days] });
  const people = [await at.person(days, 'José'), await at.person(days, '=1+1'), await at.person(nights, 'Gone')];
  const start = at.clock.now;
  for (const [i, person] of people.entries()) {
    await (i === 0 ? sam : admin).call(makePersonalCode, { params: { person } });
    at.clock.now += 1000;
  }
  await at.db.deleteFrom('people').where('id', '=', people[2]).execute();

  const found = async (query: LogFilter) =>
    (await auditor.call(readLog, { query })).entries.map(({ person }) => person?.name);
  expect(await found({})).toEqual([null, '=1+1', 'José']);
  expect(await found({ person: 'JOSE' })).toEqual(['José']);
  expect(await found({ person: '%' })).toEqual([]);
  expect(await found({ kind: 'admitted' })).toEqual([]);
  expect(await found({ group: days, actor: admin.id })).toEqual(['=1+1']);
  expect(await found({ from: String(start + 1000), until: String(start + 2000) })).toEqual(['=1+1']);

  const csv = toCsv(await logSheet(auditor.call, {}));
  const rows = Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
  expect(rows.map((row) => [row['Done by'], row['What was done'], row.Person])).toEqual([
    ['The supervisor', 'Made a personal code.', 'José'],
    [`'@Grace`, 'Made a personal code.', `'=1+1`],
    [`'@Grace`, 'Made a personal code.', '(deleted)'],
  ]);
});

test('an export has every entry once, even where two share a number across the end of a page', async () => {
  const at = await openTestSchool();
  const rows = Array.from({ length: 2500 }, (_, i) => ({
    ...{ id: `e${i}`, seq: Math.floor(i / 3), at: i, actor_name: '', kind: 'later' },
    facts: JSON.stringify({ i }),
  }));
  await at.db.insertInto('audit_log').values(rows).execute();
  const [, ...sheet] = await logSheet((await at.staff('auditor')).call, {});
  const exported = sheet.map((row) => (JSON.parse(String(row.at(-1))) as { i: number }).i);
  expect(exported.sort((a, b) => a - b)).toEqual(rows.map(({ at: i }) => i));
});

import { idsOf, type Person } from '../../certify/people/person';
import { ApiError } from '../../school/api/route';
import { PERSON_FORMAT, PERSON_VERSION, type PersonFile, type PersonHoldings } from '../../school/transfer/routes';
import { readSetting } from '../database/settings';
import { TABLE_NAMES, type Db, type Tables } from '../database/tables';
import type { School } from '../core/school';
import { loadPerson } from '../records/stored-people';
import { streamRows, type AnyRow } from './stream-rows';

/** What would let someone in, or show an exam's paper before it begins. The seed is in the result afterwards. */
const SECRET_COLUMNS = /^(\w+\.(token|password|code|link)|room_attempts\.seed|room_papers\.items)$/;
/** They are written as JSON, not as text that holds JSON. */
const JSON_COLUMNS = /^(record|summary|events|slips|result|facts|mark|moves|gaps|skills|recent|settings)$/;

export async function personAt(db: Db, id: string): Promise<Person & { group: string | null }> {
  const person = await loadPerson(db, id);
  if (!person) throw new ApiError(404, 'notAtSchool');
  return person;
}

/** Each table that has rows about people, with the column that says whose they are. */
async function personColumns(db: Db): Promise<[table: keyof Tables, column: string][]> {
  const tables = await db.introspection.getTables();
  const own = TABLE_NAMES.filter((table) =>
    tables.some(({ name, columns }) => name === table && columns.some((column) => column.name === 'person_id')),
  );
  return [
    ['people', 'id'],
    ...own.map((table): [keyof Tables, string] => [table, 'person_id']),
    ['audit_log', 'about_person'],
  ];
}

function rowText(table: string, row: AnyRow): string {
  const fields = Object.entries(row).flatMap(([column, value]) => {
    if (SECRET_COLUMNS.test(`${table}.${column}`)) return [];
    const isJson = JSON_COLUMNS.test(column) && typeof value === 'string' && /^[[{]/.test(value);
    return `${JSON.stringify(column)}:${isJson ? value : JSON.stringify(value)}`;
  });
  return `{${fields.join()}}`;
}

/** The text of a `PersonFile`, with one row on each line. */
export async function personFile(school: School, db: Db, id: string): Promise<Blob> {
  const person = await personAt(db, id);
  const group = await db.selectFrom('groups').select('name').where('id', '=', person.group).executeTakeFirst();
  const heading: Omit<PersonFile, 'tables'> = {
    ...{ format: PERSON_FORMAT, version: PERSON_VERSION, madeAt: school.now() },
    school: (await readSetting(db, 'name')) ?? '',
    person: { id: person.id, name: person.name, badge: person.badge, group: group?.name ?? null },
  };
  const parts = [`${JSON.stringify(heading).slice(0, -1)},\n"tables":{`];
  for (const [i, [table, column]] of (await personColumns(db)).entries()) {
    const query = db
      .selectFrom(table as 'people')
      .selectAll()
      .where(column as 'id', 'in', idsOf(person));
    parts.push(`${i > 0 ? ',' : ''}\n"${table}":[`);
    let count = 0;
    for await (const rows of streamRows(school, db, query))
      parts.push(rows.map((row) => `${count++ > 0 ? ',' : ''}\n${rowText(table, row)}`).join(''));
    parts.push(']');
  }
  return new Blob([...parts, '}}\n'], { type: 'application/json' });
}

export async function holdingsOf(db: Db, id: string): Promise<PersonHoldings> {
  const person = await personAt(db, id);
  const rowsIn = async (
    table: 'results' | 'certificates' | 'observed_tests' | 'practice_work' | 'sessions',
  ): Promise<number> => {
    const rows = db.selectFrom(table).where('person_id', 'in', idsOf(person));
    return (await rows.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
  };
  const counts = {
    results: await rowsIn('results'),
    certificates: await rowsIn('certificates'),
    observed: await rowsIn('observed_tests'),
    practice: await rowsIn('practice_work'),
    tablets: await rowsIn('sessions'),
    merged: person.merged.length,
  };
  return { name: person.name, badge: person.badge, counts };
}

import { rosterKeyOf, type Identity } from '../../certify/people/identity';
import { newPerson, type PersonRecord } from '../../certify/people/person';
import type { Language } from '../../i18n/languages';
import { newId } from '../database/ids';
import type { Db, Tables } from '../database/tables';

/** The columns of `people` that follow from a person's record. */
export function columnsOf(record: PersonRecord): Pick<Tables['people'], 'name' | 'badge' | 'roster_key' | 'record'> {
  return { name: record.name, badge: record.badge, roster_key: rosterKeyOf(record), record: JSON.stringify(record) };
}

/** Adds a line to the roster, and gives its id. With no language, they get their group's. */
export async function addPerson(
  db: Db,
  person: Identity & { readonly group: string | null; readonly language?: Language | undefined },
  now: number,
): Promise<string> {
  const id = newId();
  const group = db.selectFrom('groups').select('language').where('id', '=', person.group);
  const language = person.language ?? (await group.executeTakeFirst())?.language ?? 'en';
  await db
    .insertInto('people')
    .values({
      id,
      main_id: id,
      group_id: person.group,
      language,
      revision: 1,
      ...columnsOf(newPerson(id, person, now)),
    })
    .execute();
  return id;
}

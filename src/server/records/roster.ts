import { rosterKeyOf } from '../../certify/people/identity';
import { idsOf, type Person } from '../../certify/people/person';
import { InputError } from '../../engine/input-error';
import { ApiError } from '../../school/api/route';
import { addToRoster, mergePerson, placePerson, renamePerson } from '../../school/records/routes';
import { leaveSittings } from '../access/admissions';
import type { Db } from '../database/tables';
import { log } from '../core/audit-log';
import { checkGroup, checkPerson } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import { refuseOneself } from './oneself';
import { holdersOf, keeperOf } from './school-record-storage';
import { loadPerson } from './stored-people';

/** What a tablet sends is kept under the line that it joined as, and is shown only while that line is on the roster. */
const LEARNER_TABLES = ['sessions', 'practice_people', 'assignment_people', 'room_attempts'] as const;

async function hasJoined(db: Db, { id }: Person): Promise<boolean> {
  for (const table of LEARNER_TABLES)
    if (await db.selectFrom(table).select('person_id').where('person_id', '=', id).limit(1).executeTakeFirst())
      return true;
  return false;
}

async function checkBadgeIsFree(db: Db, person: Omit<Person, 'merged'>): Promise<void> {
  const holders = person.badge ? await holdersOf(db, [rosterKeyOf(person)], null) : [];
  if (holders.some(({ id }) => id !== person.id)) throw new InputError('badgeInUse', { badge: person.badge });
}

async function groupName(db: Db, id: string | null): Promise<string> {
  return (await db.selectFrom('groups').select('name').where('id', '=', id).executeTakeFirst())?.name ?? '';
}

export const rosterHandlers: readonly Handler[] = [
  handle(addToRoster, async ({ school, caller, params, body }) => {
    await school.write((db) => keeperOf(db, school.now(), caller.groups, params.group).addPeople(body.people));
    return null;
  }),

  handle(renamePerson, ({ school, caller, params: { person }, body: { read, identity } }) =>
    school.write(async (db) => {
      // A new name would get round the rule against signing for oneself.
      if (identity.name !== read.name) await refuseOneself(db, caller, person, identity);
      if (identity.badge !== read.badge) await checkBadgeIsFree(db, { ...identity, id: person });
      await keeperOf(db, school.now()).changePerson(person, read, identity);
      if (identity.name !== read.name || identity.badge !== read.badge)
        await log(db, caller, school.now(), 'personRenamed', {
          person,
          group: (await loadPerson(db, person))?.group ?? null,
        });
      return null;
    }),
  ),

  handle(placePerson, ({ school, caller, params, body: { group, language, revision } }) =>
    school.write(async (db) => {
      if (group !== null) await checkGroup(db, caller, group);
      else if (caller.groups !== null) throw new ApiError(403, 'wrongRole');
      const { id } = await keeperOf(db, school.now()).person(params.person);
      const before = await db
        .selectFrom('people')
        .select(['group_id', 'revision'])
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      if (before.revision !== revision) throw new InputError('stale', { case: 'person' });
      if (group !== before.group_id) await leaveSittings(db, id);
      await db
        .updateTable('people')
        .set((eb) => ({ group_id: group, language, revision: eb('revision', '+', 1) }))
        .where('main_id', '=', id)
        .execute();
      if (group !== before.group_id) {
        const facts = {
          from: await groupName(db, before.group_id),
          case: before.group_id ? (group ? '' : 'out') : 'in',
        };
        await log(db, caller, school.now(), 'personMoved', { person: id, group: group ?? before.group_id }, facts);
      }
      return null;
    }),
  ),

  handle(mergePerson, ({ school, caller, params: { person: id }, body: { into } }) =>
    school.write(async (db) => {
      if (into !== null) await checkPerson(db, caller, into);
      await refuseOneself(db, caller, id, into);
      const keeper = keeperOf(db, school.now());
      const person = await keeper.person(id);
      const target = into === null ? undefined : await keeper.person(into);
      if (target ? idsOf(target).includes(id) : person.id === id) return null;
      if (target && person.id !== id) throw new InputError('stale', { case: 'person' });
      if (target && (await hasJoined(db, person)))
        throw new InputError('mergeJoined', { name: person.name, case: (await hasJoined(db, target)) ? 'both' : '' });
      await keeper.mergePerson(id, into);
      // While a line was merged away, its badge may have gone to someone else.
      if (!target) await checkBadgeIsFree(db, await keeper.person(id));
      const main = (target ?? person).id;
      const group = (await loadPerson(db, main))?.group ?? null;
      await log(
        db,
        caller,
        school.now(),
        target ? 'peopleMerged' : 'peopleSeparated',
        { person: main, group },
        { line: id },
      );
      return null;
    }),
  ),
];

import type { StaffRole } from '../../src/school/api/route';
import { newId } from '../../src/server/database/ids';
import { addPerson } from '../../src/server/core/people';
import type { School } from '../../src/server/core/school';
import { COOKIES, createSession } from '../../src/server/core/sessions';

/** Puts groups, people and accounts straight into a school's database, with no passwords or codes. */
export function fillerOf({ db, now }: Pick<School, 'db' | 'now'>) {
  const learnerCookies = async (person: string) => ({
    [COOKIES.learner]: (await createSession(db, { person }, now())).token,
  });
  return {
    learnerCookies,
    async group(name = 'Morning class') {
      const id = newId();
      await db.insertInto('groups').values({ id, name, language: 'en', revision: 1, created_at: now() }).execute();
      return id;
    },
    person: (group: string | null, name = 'Ann Lee', badge = '') => addPerson(db, { name, badge, group }, now()),
    async account(
      role: StaffRole,
      { groups = [] as string[], name = `The ${role}`, person = null as string | null } = {},
    ) {
      const id = newId();
      await db
        .insertInto('accounts')
        .values({ id, username: id, name, role, person_id: person, revision: 1, created_at: now() })
        .execute();
      for (const group_id of groups) await db.insertInto('group_staff').values({ group_id, account_id: id }).execute();
      return { id, name, cookies: { [COOKIES.staff]: (await createSession(db, { account: id }, now())).token } };
    },
  };
}

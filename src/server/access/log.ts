import { personMatcher } from '../../certify/people/identity';
import type { Facts } from '../../engine/phrase';
import { readLog, readLogChoices, type LogEntry, type LoggedName } from '../../school/access/log-routes';
import { handle, type Handler } from '../core/handler';

const USUAL_PAGE = 50;

function named(id: string | null, name: string | null): LoggedName | null {
  return id === null ? null : { id, name };
}

export const logHandlers: readonly Handler[] = [
  handle(readLog, async ({ school: { db }, query }) => {
    const { kind, actor, group, person, from, until, after, size = USUAL_PAGE } = query;
    let found = db
      .selectFrom('audit_log as entry')
      .leftJoin('people', 'people.id', 'about_person')
      .leftJoin('groups', 'groups.id', 'about_group')
      .leftJoin('accounts', 'accounts.id', 'about_account')
      .selectAll('entry')
      .select(['people.name as person', 'badge', 'groups.name as group', 'accounts.name as account']);
    if (kind) found = found.where('kind', '=', kind);
    if (actor) found = found.where('actor_id', '=', actor);
    if (group) found = found.where(({ fn }) => fn.coalesce('about_group', 'people.group_id'), '=', group);
    if (from !== undefined) found = found.where('at', '>=', from);
    if (until !== undefined) found = found.where('at', '<', until);
    if (person) {
      // The two databases fold case and accents differently, so the roster's own search is used.
      const people = await db.selectFrom('people').select(['id', 'name', 'badge']).execute();
      const ids = people.filter(personMatcher(person)).map(({ id }) => id);
      if (ids.length === 0) return { entries: [], more: false };
      found = found.where('about_person', 'in', ids);
    }
    if (after) {
      const seq = db.selectFrom('audit_log').select('seq').where('id', '=', after);
      found = found.where('seq', '<=', seq).where((is) => is.or([is('seq', '<', seq), is('entry.id', '<', after)]));
    }
    const rows = await found
      .orderBy('seq', 'desc')
      .orderBy('entry.id', 'desc')
      .limit(size + 1)
      .execute();
    const entries = rows.slice(0, size).map((row): LogEntry => ({
      ...{ id: row.id, number: row.seq, at: row.at, kind: row.kind, facts: JSON.parse(row.facts) as Facts },
      actor: named(row.actor_id, row.actor_name),
      person: row.about_person === null ? null : { id: row.about_person, name: row.person, badge: row.badge ?? '' },
      group: named(row.about_group, row.group),
      account: named(row.about_account, row.account),
    }));
    return { entries, more: rows.length > size };
  }),

  handle(readLogChoices, async ({ school: { db } }) => ({
    kinds: (await db.selectFrom('audit_log').select('kind').distinct().execute()).map(({ kind }) => kind),
    actors: await db.selectFrom('accounts').select(['id', 'name']).orderBy('name').execute(),
  })),
];

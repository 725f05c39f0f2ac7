import { leaveTablet, staffSession } from '../../school/api/session';
import { checkIn } from '../../school/briefing/briefing';
import { isDiskFull } from '../database/database';
import { readSetting } from '../database/settings';
import { homeworkFor } from '../homework/briefing';
import { handle, type Handler } from '../core/handler';
import { endSession } from '../core/sessions';
import { roomRoundFor } from '../live/briefing';
import { sittingFor } from '../room/briefing';

/** A tablet checks in more often than this, but each write costs a trip to the disk. */
const SEEN_EVERY_MS = 9000;

export const handlers: readonly Handler[] = [
  handle(staffSession, async ({ school: { db, addresses }, caller: { account, role, groups } }) => {
    const all = await db.selectFrom('groups').select(['id', 'name', 'language']).execute();
    return {
      account: { ...account, role },
      schoolName: (await readSetting(db, 'name')) ?? '',
      groups: all.filter(({ id }) => groups?.includes(id) ?? true).sort((a, b) => a.name.localeCompare(b.name)),
      addresses: addresses(),
    };
  }),

  handle(leaveTablet, async ({ school, http, caller }) => {
    await endSession(school.db, http, caller);
    return null;
  }),

  handle(checkIn, async ({ school, caller, body: { activity } }) => {
    const { db } = school;
    const now = school.now();
    const { name, badge, language, groupName, ...last } = await db
      .selectFrom('sessions')
      .innerJoin('people', 'people.id', 'sessions.person_id')
      .leftJoin('groups', 'groups.id', 'people.group_id')
      .select(['people.name', 'badge', 'people.language', 'groups.name as groupName', 'seen_at', 'activity'])
      .where('sessions.id', '=', caller.session)
      .executeTakeFirstOrThrow();
    if (activity !== last.activity || now - last.seen_at >= SEEN_EVERY_MS) {
      const seen = db.updateTable('sessions').set({ seen_at: now, activity }).where('id', '=', caller.session);
      // A school with a full disk can still hand out homework.
      await seen.execute().catch((error: unknown) => {
        if (!isDiskFull(error)) throw error;
      });
    }
    return {
      person: { id: caller.person, name, badge, language },
      group: caller.group === null ? null : { id: caller.group, name: groupName ?? '' },
      schoolName: (await readSetting(db, 'name')) ?? '',
      epoch: (await readSetting(db, 'epoch')) ?? '',
      now,
      homework: await homeworkFor(school, caller),
      roomRound: await roomRoundFor(school, caller),
      sitting: await sittingFor(school, caller),
    };
  }),
];

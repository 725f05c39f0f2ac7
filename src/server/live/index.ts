import {
  endRoomRound,
  learnerReport,
  liveClass,
  roomResults,
  slipsInSkill,
  startRoomRound,
  workReplay,
} from '../../school/live/routes';
import { handle, type Handler } from '../core/handler';
import { membersOf } from './members';
import { latestSlips, missedSkills } from './missed';
import { replayOf } from './replay';
import { reportOf } from './report';
import { latestRoomRound, resultsOf, startRound } from './room-round';
import { drillsSetFor } from './set-drills';

export const handlers: readonly Handler[] = [
  handle(liveClass, async ({ school, params: { group }, query: { since } }) => {
    const { db } = school;
    const now = school.now();
    const [members, missed, drills, room, homework] = await Promise.all([
      membersOf(db, 'group_id', group, now),
      missedSkills(db, group, since === undefined ? undefined : Number(since)),
      drillsSetFor(db, group, now),
      latestRoomRound(db, group),
      db.selectFrom('assignments').select('id').where('group_id', '=', group).limit(1).execute(),
    ]);
    return {
      now,
      members,
      missed,
      drills,
      hasHomework: homework.length > 0,
      roomRoundOpen: (room?.ends_at ?? 0) > now,
    };
  }),

  handle(slipsInSkill, async ({ school: { db, now }, params: { group }, query: { game, skill, since, person } }) => ({
    slips: await latestSlips(db, group, { game, skill, person, since: Number(since ?? 0) }),
    drills: await drillsSetFor(db, group, now()),
  })),

  handle(learnerReport, ({ school, params }) => reportOf(school.db, params.person, school.now())),

  handle(workReplay, ({ school, params, query }) => replayOf(school.db, params.person, query.work)),

  handle(roomResults, ({ school, params }) => resultsOf(school.db, params.group, school.now())),

  handle(startRoomRound, ({ school, params, body }) => startRound(school, params.group, body)),

  handle(endRoomRound, async ({ school, params, body }) => {
    // It names the round, so that a page that is out of date cannot end a newer one.
    await school.db
      .updateTable('room_rounds')
      .set({ ends_at: 0 })
      .where('group_id', '=', params.group)
      .where('id', '=', body.id)
      .execute();
    return null;
  }),
];

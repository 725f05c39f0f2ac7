import type { GameDefinition } from '../../engine/game-definition';
import { InputError } from '../../engine/input-error';
import { ApiError } from '../../school/api/route';
import { addHouse, chooseHouse, listHouses, removeHouse, reviseHouse } from '../../school/homework/house-routes';
import type { Db, Tables } from '../database/tables';
import { log } from '../core/audit-log';
import { mayReach } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import { touchHomework } from './briefing';
import { checkHouse, namesOf, publishHouse, schoolHouseFor } from './houses';

async function houseToChange(
  db: Db,
  id: string,
  revision: number,
): Promise<Tables['school_houses'] & { groups: string[] }> {
  const house = await db.selectFrom('school_houses').selectAll().where('id', '=', id).executeTakeFirst();
  if (!house) throw new ApiError(404, 'notAtSchool');
  if (house.revision !== revision) throw new InputError('stale', { case: 'homework' });
  const users = await db.selectFrom('group_houses').select('group_id').where('house_id', '=', id).execute();
  return { ...house, groups: users.map((row) => row.group_id) };
}

/** Homework that is already set now counts in the group's new house too. What was done in the old one stays done. */
async function followHouse(db: Db, group: string, game: GameDefinition): Promise<void> {
  const names = namesOf(await schoolHouseFor(db, group, game));
  const set = db.selectFrom('assignments').select(['id', 'houses']).where('group_id', '=', group);
  for (const { id, houses } of await set.where('game', '=', game.game.id).execute()) {
    const keys = [...new Set([...(JSON.parse(houses) as string[]), ...names])];
    await db
      .updateTable('assignments')
      .set({ houses: JSON.stringify(keys) })
      .where('id', '=', id)
      .execute();
  }
  await touchHomework(db, group);
}

export const houseHandlers: readonly Handler[] = [
  handle(listHouses, async ({ school: { db }, caller }) => {
    const houses = await db.selectFrom('school_houses').selectAll().execute();
    const choices = await db.selectFrom('group_houses').selectAll().execute();
    return houses
      .map(({ updated_at: updatedAt, ...house }) => {
        const all = choices.filter((choice) => choice.house_id === house.id).map((choice) => choice.group_id);
        const groups = all.filter((group) => mayReach(caller, { group }));
        return { ...house, updatedAt, groups, usedByOthers: groups.length < all.length };
      })
      .sort((a, b) => a.name.localeCompare(b.name));
  }),

  handle(addHouse, ({ school, caller, body }) => {
    const game = school.game(body.game);
    // The slow check is made, and remembered, before the write lock is taken.
    checkHouse(game, body.house);
    return school.write(async (db) => {
      const { id, name, added } = await publishHouse(db, game, body.house, school.now());
      if (added) await log(db, caller, school.now(), 'housePublished', {}, { house: name });
      return { id };
    });
  }),

  handle(reviseHouse, ({ school, caller, params, body }) =>
    school.write(async (db) => {
      const { id, groups, ...before } = await houseToChange(db, params.house, body.revision);
      if (!groups.every((group) => mayReach(caller, { group }))) throw new ApiError(403, 'houseOfOthers');
      const game = school.game(before.game);
      const { name, setting } = checkHouse(game, body.house);
      if (setting === before.setting) return null;
      const namesake = db
        .selectFrom('school_houses')
        .select('id')
        .where('game', '=', before.game)
        .where('name', '=', name);
      if (await namesake.where('id', '!=', id).executeTakeFirst()) throw new InputError('houseNameTaken', { name });
      const revision = before.revision + 1;
      await db
        .updateTable('school_houses')
        .set({ name, setting, revision, updated_at: school.now() })
        .where('id', '=', id)
        .execute();
      for (const group of groups) await followHouse(db, group, game);
      await log(db, caller, school.now(), 'houseRevised', {}, { house: name, revision });
      return null;
    }),
  ),

  handle(removeHouse, ({ school, caller, params, body }) =>
    school.write(async (db) => {
      const { id, name, groups } = await houseToChange(db, params.house, body.revision);
      if (groups.length > 0) throw new InputError('houseInUse');
      await db.deleteFrom('school_houses').where('id', '=', id).execute();
      await log(db, caller, school.now(), 'houseRemoved', {}, { house: name });
      return null;
    }),
  ),

  handle(chooseHouse, ({ school, caller, params: { group }, body }) =>
    school.write(async (db) => {
      const game = school.game(body.game);
      if ((await schoolHouseFor(db, group, game)).id !== body.was) throw new InputError('stale', { case: 'homework' });
      await db.deleteFrom('group_houses').where('group_id', '=', group).where('game', '=', body.game).execute();
      if (body.house !== null) {
        const published = db.selectFrom('school_houses').select('id').where('id', '=', body.house);
        if (!(await published.where('game', '=', body.game).executeTakeFirst())) throw new ApiError(404, 'notAtSchool');
        await db
          .insertInto('group_houses')
          .values({ group_id: group, game: body.game, house_id: body.house })
          .execute();
      }
      await followHouse(db, group, game);
      const { name } = await schoolHouseFor(db, group, game);
      await log(db, caller, school.now(), 'houseChosen', { group }, { house: name });
      return null;
    }),
  ),
];

import { InputError } from '../../engine/input-error';
import { isPacked } from '../../formats/packed-parts';
import { ApiError } from '../../school/api/route';
import { PLAN_GAME } from '../../school/homework/assignment';
import { coursePlan, type PlanDay } from '../../school/homework/course-plan';
import { assign, assignPlan, changeDue, learnerHomework, previewPlan, takeBack } from '../../school/homework/routes';
import { newId } from '../database/ids';
import type { Db, Tables } from '../database/tables';
import { log } from '../core/audit-log';
import { handle, type Handler } from '../core/handler';
import type { School } from '../core/school';
import { homeworkFor, touchHomework } from './briefing';
import { deadlineOf } from './deadline';
import { describeHouse, schoolHouseFor, type SchoolHouse } from './houses';
import { isFor, readHomework } from './read-homework';
import { checkTask, setHomework } from './set-homework';

async function assignmentToChange(db: Db, id: string, revision: number): Promise<Tables['assignments']> {
  const row = await db.selectFrom('assignments').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new ApiError(404, 'notAtSchool');
  if (row.revision !== revision) throw new InputError('stale', { case: 'homework' });
  return row;
}

async function planFor(school: School, db: Db, group: string, start: string): Promise<[SchoolHouse, PlanDay[]]> {
  const game = school.game(PLAN_GAME);
  const house = await schoolHouseFor(db, group, game);
  return [house, coursePlan(game.course, house.house, start)];
}

export const assignmentHandlers: readonly Handler[] = [
  handle(assign, ({ school, params: { group }, body: { due, timeZone, people, ...body } }) =>
    school.write(async (db) => {
      const game = school.game(body.game);
      const house = await schoolHouseFor(db, group, game);
      const tasks = body.tasks.map((task) => checkTask(game, house, task));
      const piece = {
        tasks,
        note: body.note.trim(),
        due,
        deadline: deadlineOf(due, timeZone, school.now()),
        plan: null,
      };
      const [id = ''] = await setHomework(db, { group, people }, house, [piece], school.now());
      return { id };
    }),
  ),

  handle(
    previewPlan,
    async ({ school, params, query }) => (await planFor(school, school.db, params.group, query.start))[1],
  ),

  handle(assignPlan, ({ school, params: { group }, body: { start, timeZone, people } }) =>
    school.write(async (db) => {
      const [house, days] = await planFor(school, db, group, start);
      const id = newId();
      const pieces = days.map(({ due, tasks }, day) => ({
        tasks,
        note: '',
        due,
        deadline: deadlineOf(due, timeZone, school.now()),
        plan: { id, day },
      }));
      return { ids: await setHomework(db, { group, people }, house, pieces, school.now()) };
    }),
  ),

  handle(changeDue, ({ school, caller, params, body: { revision, due, timeZone } }) =>
    school.write(async (db) => {
      const { id, group_id: group, due: from } = await assignmentToChange(db, params.assignment, revision);
      const deadline = deadlineOf(due, timeZone, school.now());
      await db
        .updateTable('assignments')
        .set({ due, deadline, revision: revision + 1 })
        .where('id', '=', id)
        .execute();
      await touchHomework(db, group);
      await log(db, caller, school.now(), 'homeworkMoved', { group }, { from, due });
      return null;
    }),
  ),

  handle(takeBack, ({ school, caller, params, body }) =>
    school.write(async (db) => {
      const {
        id,
        group_id: group,
        plan_id: plan,
        due,
      } = await assignmentToChange(db, params.assignment, body.revision);
      const wholePlan = body.wholePlan && plan !== null;
      await db
        .deleteFrom('assignments')
        .where(wholePlan ? 'plan_id' : 'id', '=', wholePlan ? plan : id)
        .execute();
      await touchHomework(db, group);
      await log(db, caller, school.now(), wholePlan ? 'planTakenBack' : 'homeworkTakenBack', { group }, { due });
      return null;
    }),
  ),

  handle(learnerHomework, async ({ school, caller }) => {
    // The version is read first, so that a change in between is fetched at the next check-in.
    const { version } = await homeworkFor(school, caller);
    const { houses, stored } = await readHomework(school, caller.group);
    const person = await school.db
      .selectFrom('people')
      .select('main_id')
      .where('id', '=', caller.person)
      .executeTakeFirstOrThrow();
    const assignments = stored
      .filter((each) => isFor(each, person.main_id) && each.assignment.tasks.length > 0)
      .map(({ assignment }) => assignment);
    return {
      version,
      now: Math.max(school.now(), ...assignments.map(({ setAt }) => setAt)),
      houses: houses.map((each) => ({ ...describeHouse(each), ...(isPacked(each.setting) && { house: each.house }) })),
      assignments,
    };
  }),
];

import { ApiError } from '../../school/api/route';
import { progressOf } from '../../school/homework/progress';
import {
  assignmentReport,
  groupHomework,
  groupReport,
  type AssignmentReport,
  type GroupHomework,
  type PersonProgress,
  type Tally,
} from '../../school/homework/routes';
import { handle, type Handler } from '../core/handler';
import type { School } from '../core/school';
import { describeHouse } from './houses';
import { isFor, readHomework } from './read-homework';
import { readWork } from './read-work';

function tallyOf(people: readonly PersonProgress[]): Tally {
  const tally = { done: 0, begun: 0, notBegun: 0, late: 0 };
  for (const { state, late } of people) {
    tally[state]++;
    tally.late += Number(late);
  }
  return tally;
}

/** Even one assignment's report needs them all, because they share out each learner's work. */
async function reportOn(
  school: School,
  group: string,
): Promise<Omit<GroupHomework, 'assignments'> & { reports: AssignmentReport[] }> {
  const now = school.now();
  const { houses, stored } = await readHomework(school, group);
  const members = school.db.selectFrom('people').select(['id', 'name', 'badge']).where('group_id', '=', group);
  const people = (await members.whereRef('id', '=', 'main_id').execute()).sort((a, b) => a.name.localeCompare(b.name));
  const work = await readWork(
    school,
    people.map(({ id }) => id),
    stored.map(({ assignment }) => assignment),
  );
  const standings = people.map(({ id: person, name, badge }) => {
    const own = stored.filter((each) => isFor(each, person)).map(({ assignment }) => assignment);
    return { person, name, badge, progress: progressOf(own, work.get(person) ?? [], now) };
  });
  const reports = stored.map(({ assignment, revision, people: named }) => {
    const rows = standings.flatMap(({ progress, ...who }) => {
      const own = progress.get(assignment.id);
      return own ? { ...who, ...own } : [];
    });
    const names = named && rows.map(({ name }) => name);
    return { group, assignment: { ...assignment, revision, names, tally: tallyOf(rows) }, people: rows };
  });
  return { now, people, houses: houses.map(describeHouse), reports };
}

export const reportHandlers: readonly Handler[] = [
  handle(groupHomework, async ({ school, params }) => {
    const { reports, ...rest } = await reportOn(school, params.group);
    return { ...rest, assignments: reports.map(({ assignment }) => assignment) };
  }),

  handle(groupReport, async ({ school, params }) => (await reportOn(school, params.group)).reports),

  handle(assignmentReport, async ({ school, params: { assignment: id } }) => {
    const row = await school.db.selectFrom('assignments').select('group_id').where('id', '=', id).executeTakeFirst();
    const report = row && (await reportOn(school, row.group_id)).reports.find(({ assignment }) => assignment.id === id);
    if (!report) throw new ApiError(404, 'notAtSchool');
    return report;
  }),
];

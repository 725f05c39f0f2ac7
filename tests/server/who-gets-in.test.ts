import { beforeAll, expect, test } from 'vitest';
import { assign } from '../../src/school/homework/routes';
import { saveExam, startObservedTest } from '../../src/school/records/routes';
import { openSitting } from '../../src/school/room/routes';
import { ROUTES } from '../../src/server/api';
import { withChecks } from '../../src/server/core/checks';
import { TINY } from '../certify/attempts';
import { examinerOf } from './certificates/passes';
import { openTestSchool, type TestSchool } from './test-school';

/**
 * Everything that a route names is Ann's, or her group's. `supervisor` has that group, and `otherSupervisor` does not.
 * `classmate` is another learner in it, and `otherLearner` is not.
 */
const EVERYONE = [
  'administrator',
  'supervisor',
  'otherSupervisor',
  'auditor',
  'ann',
  'classmate',
  'otherLearner',
  'signedOut',
];

/** Who may call what, written from the roles in the manual and not from the routes. A new route fails until it is here. */
const TABLE: [allowed: string[], routes: string][] = [
  [
    EVERYONE,
    `GET /api/health
     GET /api/openapi.json
     GET /api/sign-in
     POST /api/sign-in
     POST /api/set-up
     POST /api/password-link
     PUT /api/password-link
     POST /api/join
     POST /api/join/code
     GET /api/join/request
     POST /api/join/request
     DELETE /api/join/request
     GET /api/certificates/:certificate`,
  ],
  [
    ['administrator'],
    `POST /api/accounts
     PUT /api/accounts/:account
     POST /api/accounts/:account/password-link`,
  ],
  [
    ['administrator', 'auditor'],
    `GET /api/accounts
     GET /api/log
     GET /api/log/choices`,
  ],
  [
    ['administrator', 'supervisor', 'otherSupervisor', 'auditor'],
    `GET /api/session
     DELETE /api/session
     PUT /api/session/password
     GET /api/groups
     GET /api/houses
     GET /api/records
     GET /api/records/stamps
     POST /api/slips`,
  ],
  [
    ['administrator', 'supervisor', 'otherSupervisor'],
    `POST /api/groups
     POST /api/exams
     DELETE /api/exams/:exam
     POST /api/houses
     PUT /api/houses/:house
     DELETE /api/houses/:house`,
  ],
  [
    ['administrator', 'supervisor', 'auditor'],
    `GET /api/groups/:group/tablets
     GET /api/groups/:group/plan
     GET /api/groups/:group/homework
     GET /api/groups/:group/homework/report
     GET /api/groups/:group/class
     GET /api/groups/:group/class/slips
     GET /api/groups/:group/room-round
     GET /api/groups/:group/sittings
     GET /api/people/:person/tablets
     GET /api/people/:person/report
     GET /api/people/:person/replay
     GET /api/people/:person/holdings
     GET /api/results/:result
     GET /api/results/:result/certificate
     GET /api/results/:result/certificate/seal
     GET /api/results/:result/sitting
     GET /api/observed/:observed
     GET /api/assignments/:assignment
     GET /api/sittings/:sitting`,
  ],
  [
    ['administrator', 'supervisor'],
    `PUT /api/groups/:group
     DELETE /api/groups/:group
     GET /api/groups/:group/admissions
     POST /api/groups/:group/admissions
     POST /api/groups/:group/refusals
     PUT /api/groups/:group/code
     DELETE /api/groups/:group/code
     POST /api/groups/:group/personal-codes
     POST /api/groups/:group/roster
     POST /api/groups/:group/results
     PUT /api/groups/:group/house
     POST /api/groups/:group/homework
     POST /api/groups/:group/plan
     POST /api/groups/:group/room-round
     POST /api/groups/:group/room-round/end
     POST /api/groups/:group/sittings
     POST /api/groups/:group/move-in/people
     POST /api/groups/:group/move-in/records
     DELETE /api/tablets/:tablet
     POST /api/people/:person/code
     DELETE /api/people/:person/code
     POST /api/people/:person/observed
     DELETE /api/people/:person/data
     PUT /api/roster/:person/identity
     PUT /api/roster/:person/placement
     PUT /api/roster/:person/merge
     POST /api/results/:result/review
     POST /api/results/:result/sign-off
     POST /api/results/:result/newcomer
     POST /api/observed/:observed
     PUT /api/assignments/:assignment/due
     DELETE /api/assignments/:assignment
     POST /api/sittings/:sitting/admissions
     POST /api/sittings/:sitting/start
     POST /api/sittings/:sitting/end
     POST /api/sittings/:sitting/people/:person/swap
     POST /api/sittings/:sitting/people/:person/end`,
  ],
  [['administrator', 'supervisor', 'auditor', 'ann'], `GET /api/people/:person/data`],
  [
    ['ann'],
    `POST /api/people/:person/check-in
     DELETE /api/people/:person/tablet
     GET /api/people/:person/practice
     POST /api/people/:person/practice
     GET /api/people/:person/homework
     POST /api/people/:person/seat
     POST /api/people/:person/moves`,
  ],
];

const ROWS = TABLE.flatMap(([allowed, routes]) => routes.split(/\n\s*/).map((name) => ({ name, allowed })));
const ANN = { name: 'Annika Unmistakable', badge: '' };
const KEPT_OUT = ['signedOut', 'wrongRole', 'notYours'];

let school: TestSchool;
let shared: Awaited<ReturnType<typeof fill>>;

async function fill() {
  const [group, otherGroup] = [await school.group('Unmistakable days'), await school.group('Nights')];
  const callers = {
    administrator: await school.staff('administrator'),
    supervisor: await school.staff('supervisor', { groups: [group] }),
    otherSupervisor: await school.staff('supervisor', { groups: [otherGroup] }),
    auditor: await school.staff('auditor'),
    ann: await school.learner(group, ANN.name),
    classmate: await school.learner(group, 'Bo'),
    otherLearner: await school.learner(otherGroup, 'Cy'),
    signedOut: school.browser(),
  };
  const [{ call }, person] = [callers.supervisor, callers.ann.id];
  const exam = { ...TINY, id: group };
  await call(saveExam, { body: { exam } });
  const homework = { game: 'pai-gow', due: new Date(school.clock.now).toISOString().slice(0, 10), timeZone: 'UTC' };
  await call(assign, { params: { group }, body: { ...homework, tasks: [{ kind: 'drill', drill: 'count' }] } });
  const idIn = async (table, column: string, value: string) =>
    (await school.db.selectFrom(table).select('id').where(column, '=', value).executeTakeFirstOrThrow()).id;
  const observing = { game: 'pai-gow', houseName: 'Default', settings: { house: 'default' } };
  const ids: Record<string, string> = {
    ...{ group, person, exam: exam.id, house: 'absent', certificate: 'absent' },
    account: (await school.staff('auditor')).id,
    tablet: await idIn('sessions', 'person_id', person),
    result: await examinerOf(school.school).certify(person, ANN),
    observed: await call(startObservedTest, { params: { person }, body: observing }),
    assignment: await idIn('assignments', 'group_id', group),
    sitting: (await call(openSitting, { params: { group }, body: { exam: exam.id } })).id,
  };
  return { callers, ids };
}

beforeAll(async () => {
  school = await openTestSchool();
  shared = await fill();
});

test('the table has every route, once', () => {
  expect(ROWS.map(({ name }) => name).sort()).toEqual(ROUTES.map(({ method, path }) => `${method} ${path}`).sort());
});

test.each(ROWS)('$name lets in only $allowed', async ({ name, allowed }) => {
  const [method, path] = name.split(' ');
  // No schema takes `null`, so a route with a body changes nothing. Any other change gets records of its own.
  const hasBody = ROUTES.some((route) => route.method === method && route.path === path && route.body);
  const admitted: string[] = [];
  for (const who of EVERYONE) {
    const { callers, ids } = method !== 'GET' && !hasBody && allowed.includes(who) ? await fill() : shared;
    const filled = path.replace(
      /:(\w+)/g,
      (_, parameter) => ids[parameter] ?? expect.fail(`No :${parameter} is set up.`),
    );
    const response = await callers[who].send(filled, { method, ...(hasBody && { body: 'null' }) });
    const text = await response.text();
    const code = response.ok ? null : JSON.parse(text).error.code;
    expect(response.status, `${who}: ${text}`).toBeLessThan(500);
    if (!KEPT_OUT.includes(code)) admitted.push(who);
    else expect([401, 403]).toContain(response.status);
    if (!['administrator', 'supervisor', 'auditor', 'ann'].includes(who)) expect(text).not.toContain('Unmistakable');
  }
  expect(admitted).toEqual(allowed);
});

test('openapi.json lists every route, and marks just the open ones', async () => {
  const { paths } = await (await school.browser().send('/api/openapi.json')).json();
  const listed = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security }]) => [
      `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`,
      security.length === 0,
    ]),
  );
  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries(ROWS.map(({ name, allowed }) => [name, allowed === EVERYONE])),
  );
});

test('a route whose parameter has no known owner stops the server from starting', () => {
  const route = { ...ROUTES[0], path: '/api/things/:thing' };
  expect(() => withChecks({ route, run: async () => null }, school.school, {})).toThrow('who owns :thing');
});

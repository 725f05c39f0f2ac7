import { describe, expect, test } from 'vitest';
import {
  admit,
  cancelPersonalCode,
  closeClassCode,
  cutOffTablet,
  listMembers,
  makePersonalCode,
  makePersonalCodes,
  openClassCode,
  readAdmissions,
  readMember,
  turnAway,
} from '../../../src/school/access/admission-routes';
import { askToJoin, enterSchool, readCode, readOwnRequest } from '../../../src/school/access/join-routes';
import { checkIn } from '../../../src/school/briefing/briefing';
import type { Browser } from '../browser';
import { expectRefusal, openTestSchool } from '../test-school';

const HOUR = 3_600_000;
/** No code has a zero in it. */
const WRONG = { body: { code: '000000' } };

async function openClass() {
  const at = await openTestSchool();
  const group = await at.group('Days');
  const params = { group };
  const teacher = await at.staff('supervisor', { groups: [group] });
  const code = await teacher.call(openClassCode, { params, body: { hours: 1 } });
  const waiting = async () => (await teacher.call(readAdmissions, { params })).requests;
  const ask = async (name: string, badge = '') => {
    const browser = at.browser();
    await browser.call(askToJoin, { body: { code: code.code, name, badge, language: 'ko' } });
    return { ...browser, request: (await waiting()).find((each) => each.name === name)!.id };
  };
  const admitAs = (...pairs: [{ request: string }, string | { name: string; badge: string }][]) =>
    teacher.call(admit, { params, body: { admissions: pairs.map(([{ request }, as]) => ({ request, as })) } });
  return { at, group, params, teacher, code, waiting, ask, admitAs };
}

const briefingOf = (tablet: Browser, person: string) =>
  tablet.call(checkIn, { params: { person }, body: { activity: null } });

describe('a class’s code', () => {
  test('lets someone ask, tells them nothing of the roster, and signs them in once they are admitted', async () => {
    const { at, group, code, ask, admitAs } = await openClass();
    await at.person(group, 'Secret Person');
    const typed = ` ${code.code.slice(0, 3).toLowerCase()} - ${code.code.slice(3)} `;
    expect(await at.browser().call(readCode, { body: { code: typed } })).toEqual({
      ...{ kind: 'class', schoolName: '', groupName: 'Days', language: 'en', link: code.link },
    });
    await expectRefusal(at.browser().call(enterSchool, { body: { code: code.code } }), 400, 'otherKindOfCode');

    const name = `<b>Ann</b> '); drop table people; --`;
    const ann = await ask(name, '007');
    expect(await ann.call(readOwnRequest)).toEqual({ state: 'waiting', name, groupName: 'Days' });
    await expectRefusal(ann.call(enterSchool, { body: {} }), 409, 'notAdmitted');
    await admitAs([ann, { name, badge: '007' }]);
    await expectRefusal(at.browser().call(enterSchool, { body: {} }), 409, 'notAdmitted');
    const copy = at.browser({ ...ann.cookies });
    const { id } = await ann.call(enterSchool, { body: {} });
    expect(await briefingOf(ann, id)).toMatchObject({
      person: { name, badge: '007', language: 'ko' },
      group: { id: group },
    });
    await expectRefusal(copy.call(enterSchool, { body: {} }), 409, 'notAdmitted');
  });

  test('stops when it expires, is replaced or is closed', async () => {
    const { at, params, teacher, code } = await openClass();
    const expectDead = async ({ code: short, link }: typeof code) => {
      for (const each of [short, link])
        await expectRefusal(at.browser().call(readCode, { body: { code: each } }), 404, 'wrongCode');
    };
    at.clock.now += HOUR - 1;
    await at.browser().call(readCode, { body: code });
    at.clock.now++;
    await expectDead(code);
    const replaced = await teacher.call(openClassCode, { params, body: { hours: 24 } });
    const closed = await teacher.call(openClassCode, { params, body: { hours: 24 } });
    await expectDead(replaced);
    await teacher.call(closeClassCode, { params });
    await expectDead(closed);
  });

  test('takes a class of 100 behind one address, with a typo each', async () => {
    const { at, params, teacher, code, waiting, admitAs } = await openClass();
    const tablets = Array.from({ length: 100 }, () => at.browser());
    await Promise.all(
      tablets.map(async ({ call }, i) => {
        await expectRefusal(call(readCode, WRONG), 404, 'wrongCode');
        await call(askToJoin, { body: { code: code.code, name: `Learner ${i}`, badge: '', language: 'en' } });
      }),
    );
    await admitAs(...(await waiting()).map((each): Parameters<typeof admitAs>[0] => [{ request: each.id }, each]));
    const joined = await Promise.all(tablets.map(({ call }) => call(enterSchool, { body: {} })));
    expect(joined.map(({ name }) => name)).toEqual(tablets.map((_, i) => `Learner ${i}`));
    expect(await teacher.call(listMembers, { params })).toHaveLength(100);
  });

  test('stops a guesser in every process, while the QR code and other addresses still work', async () => {
    const { at, code } = await openClass();
    const guesses = Array.from({ length: 230 }, (_, i) =>
      at
        .browser({}, `2001:db8::${i}`)
        .call(i % 2 ? readCode : (enterSchool as unknown as typeof readCode), WRONG)
        .catch((error: { status: number }) => error.status),
    );
    expect((await Promise.all(guesses)).filter((status) => status === 404)).toHaveLength(200);
    const beside = (await at.anotherProcess()).browser({}, '2001:db8:0:0:1::1');
    await expect(beside.call(readCode, { body: code })).rejects.toMatchObject({ status: 429, facts: { seconds: 3 } });
    await beside.call(askToJoin, { body: { code: code.link, name: 'Ann', badge: '', language: 'en' } });
    await at.browser({}, '2001:db8:0:1::1').call(readCode, { body: code });
    at.clock.now += 3000;
    await beside.call(readCode, { body: code });
  });
});

describe('admitting', () => {
  test('someone as a line of the roster makes no second person, and only a line within reach will do', async () => {
    const { at, group, params, teacher, ask, admitAs } = await openClass();
    const [own, others] = [
      await at.person(group, 'Ann Lee', '7'),
      await at.person(await at.group('Nights'), 'Bo', '8'),
    ];
    const [ann, bo] = [await ask('ann lee', '7'), await ask('Bo', '8')];
    expect((await teacher.call(readAdmissions, { params })).roster).toMatchObject([{ id: own, hasTablet: false }]);
    await expectRefusal(admitAs([ann, own], [bo, others]), 403, 'notYours');
    await expectRefusal(admitAs([ann, own], [bo, own]), 400, 'admittedTwice');
    await expectRefusal(admitAs([bo, { name: 'Bo', badge: '8' }]), 409, 'badgeOnRoster');
    expect((await ann.call(readOwnRequest)).state).toBe('waiting');

    await admitAs([ann, own]);
    expect((await teacher.call(readAdmissions, { params })).roster).toMatchObject([{ id: own, hasTablet: true }]);
    expect(await ann.call(enterSchool, { body: {} })).toEqual({ id: own, name: 'Ann Lee', language: 'ko' });
    const admin = await at.staff('administrator');
    await admin.call(admit, { params, body: { admissions: [{ request: bo.request, as: others }] } });
    expect((await teacher.call(listMembers, { params })).map(({ id }) => id)).toEqual([own, others]);
  });

  test('one request twice at once makes one person, and a refused or foreign request makes none', async () => {
    const { at, params, teacher, ask, admitAs } = await openClass();
    const [ann, bo] = [await ask('Ann'), await ask('Bo')];
    const identity = { name: 'Ann', badge: '' };
    const outcomes = await Promise.allSettled([admitAs([ann, identity]), admitAs([ann, identity])]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);

    const nights = { group: await at.group('Nights') };
    const outsider = await at.staff('supervisor', { groups: [nights.group] });
    const body = { admissions: [{ request: bo.request, as: identity }], requests: [bo.request] };
    await expectRefusal(outsider.call(admit, { params: nights, body }), 409, 'requestGone');
    await outsider.call(turnAway, { params: nights, body });
    expect((await bo.call(readOwnRequest)).state).toBe('waiting');
    await teacher.call(turnAway, { params, body });
    expect((await bo.call(readOwnRequest)).state).toBe('refused');
    await expectRefusal(admitAs([bo, identity]), 409, 'requestGone');
    expect(await at.db.selectFrom('people').select('name').execute()).toEqual([{ name: 'Ann' }]);
  });
});

describe('a personal code', () => {
  test('works once, even when its two forms race, and is stored only as a hash', async () => {
    const { at, group, teacher } = await openClass();
    const person = await at.person(group);
    const { code, link } = await teacher.call(makePersonalCode, { params: { person } });
    expect(JSON.stringify(await at.db.selectFrom('personal_codes').selectAll().execute())).not.toMatch(
      new RegExp(`${code}|${link}`),
    );
    expect(await at.browser().call(readCode, { body: { code } })).toMatchObject({ person: { id: person } });
    const tries = [code, link, code, link, code].map((each) =>
      at.browser().call(enterSchool, { body: { code: each } }),
    );
    expect((await Promise.allSettled(tries)).filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
    expect(await teacher.call(readMember, { params: { person } })).toMatchObject({ tablets: [{}], codeUntil: null });
  });

  test('dies when it is replaced, cancelled or two weeks old, and is made only for the group’s own people', async () => {
    const { at, group, params, teacher } = await openClass();
    const people = [await at.person(group, 'Ann'), await at.person(group, 'Bo'), await at.person(group, 'Cy')];
    const stranger = await at.person(await at.group('Nights'));
    await expectRefusal(teacher.call(makePersonalCodes, { params, body: { people: [stranger] } }), 403);
    const [ann, bo, cy] = await teacher.call(makePersonalCodes, { params, body: { people } });
    await teacher.call(makePersonalCode, { params: ann });
    await teacher.call(cancelPersonalCode, { params: bo });
    for (const body of [ann, bo]) await expectRefusal(at.browser().call(enterSchool, { body }), 404, 'wrongCode');
    at.clock.now += 14 * 24 * HOUR - 1;
    await at.browser().call(readCode, { body: cy });
    at.clock.now++;
    await expectRefusal(at.browser().call(enterSchool, { body: cy }), 404, 'wrongCode');
  });

  test('on a shared tablet ends the session of the learner before', async () => {
    const { at, group, teacher } = await openClass();
    const [ann, bo] = [await at.learner(group, 'Ann'), await at.person(group, 'Bo')];
    const copy = at.browser({ ...ann.cookies });
    await ann.call(enterSchool, { body: await teacher.call(makePersonalCode, { params: { person: bo } }) });
    await expectRefusal(briefingOf(ann, ann.id), 403);
    await expectRefusal(briefingOf(copy, ann.id), 401);
  });
});

test('cutting off one tablet leaves the person’s other, and is logged', async () => {
  const { at, group, teacher } = await openClass();
  const lost = await at.learner(group);
  at.clock.now += 1000;
  const kept = await at.tablet(lost.id);
  const { tablets } = await teacher.call(readMember, { params: { person: lost.id } });
  expect(tablets.map(({ seenAt }) => at.clock.now - seenAt)).toEqual([0, 1000]);
  await teacher.call(cutOffTablet, { params: { tablet: tablets[1].id } });
  await expectRefusal(briefingOf(lost, lost.id), 401);
  await briefingOf(kept, lost.id);
  expect(await at.db.selectFrom('audit_log').select(['kind', 'actor_id', 'about_person']).execute()).toEqual([
    { kind: 'tabletCutOff', actor_id: teacher.id, about_person: lost.id },
  ]);
});

import { scryptSync } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import {
  changeAccount,
  changePassword,
  choosePassword,
  inviteAccount,
  listAccounts,
  readPasswordLink,
  resetAccount,
  setUp,
  signIn,
  signInState,
  signStaffOut,
} from '../../../src/school/access/account-routes';
import { readAdmissions } from '../../../src/school/access/admission-routes';
import { changeGroup, createGroup, deleteGroup, listGroups } from '../../../src/school/access/group-routes';
import { readLog } from '../../../src/school/access/log-routes';
import { staffSession } from '../../../src/school/api/session';
import { resetPassword, startSetUp } from '../../../src/server/access';
import type { Browser } from '../browser';
import { expectRefusal, openTestSchool, type TestSchool } from '../test-school';

const password = 'green felt table';
const founder = {
  ...{ schoolName: 'Lucky School', name: 'Grace Ho', username: 'Grace', password },
  group: { name: 'Class 1', language: 'ko' as const },
};

/** An account with a cheap hash, written as scrypt defines it. */
async function withPassword(at: TestSchool, username: string, ...given: Parameters<TestSchool['staff']>) {
  const account = await at.staff(...given);
  const key = scryptSync(password, 'salt', 32, { N: 16, r: 1, p: 1 }).toString('base64url');
  const hash = `scrypt$16$1$1$${Buffer.from('salt').toString('base64url')}$${key}`;
  await at.db.updateTable('accounts').set({ username, password: hash }).where('id', '=', account.id).execute();
  return account;
}

async function edit(admin: Browser, id: string, fields: object) {
  const account = (await admin.call(listAccounts)).accounts.find((each) => each.id === id)!;
  const body = { ...account, groups: [...account.groups], disabled: account.state === 'disabled', ...fields };
  return admin.call(changeAccount, { params: { account: id }, body });
}

const kindsIn = async (reader: Browser) => (await reader.call(readLog, { query: {} })).entries.map(({ kind }) => kind);
const statusOf = (call: Promise<unknown>) =>
  call.then(
    () => 200,
    (error: { status: number }) => error.status,
  );

describe('the first start', () => {
  test('of two processes’ links, used at once, one makes the administrator', async () => {
    const at = await openTestSchool();
    const other = await at.anotherProcess();
    const tokens = [(await startSetUp(at.school))!, (await startSetUp(other.school))!];
    const stored = JSON.stringify(await at.db.selectFrom('password_links').selectAll().execute());
    for (const token of tokens) expect(stored).not.toContain(token);

    const browsers = [at.browser(), other.browser()];
    await expectRefusal(browsers[0].call(setUp, { body: { ...founder, token: 'guess' } }), 410, 'deadLink');
    await expectRefusal(browsers[0].call(choosePassword, { body: { token: tokens[0], password } }), 410);
    const short = { ...founder, token: tokens[0], password: 'seven77' };
    await expectRefusal(browsers[0].call(setUp, { body: short }), 400, 'shortPassword');
    const statuses = await Promise.all(
      browsers.map(({ call }, i) => statusOf(call(setUp, { body: { ...founder, token: tokens[i] } }))),
    );
    expect(statuses.toSorted()).toEqual([200, 409]);

    const admin = browsers[statuses.indexOf(200)];
    const { account, groups } = await admin.call(staffSession);
    expect([account, groups]).toMatchObject([{ name: 'Grace Ho', role: 'administrator' }, [founder.group]]);
    expect((await admin.call(readAdmissions, { params: { group: groups[0].id } })).code?.code).toHaveLength(6);
    expect(await at.browser().call(signInState)).toEqual({ schoolName: 'Lucky School', isSetUp: true });
    expect(await startSetUp(at.school)).toBeNull();

    const { password: hash } = await at.db.selectFrom('accounts').select('password').executeTakeFirstOrThrow();
    const [name, N, r, p, salt, key] = hash!.split('$');
    const cost = { N: Number(N), r: Number(r), p: Number(p), maxmem: 2 ** 27 };
    expect([name, cost.N * cost.r * cost.p >= 2 ** 19]).toEqual(['scrypt', true]);
    expect(scryptSync(password, Buffer.from(salt, 'base64url'), 32, cost).toString('base64url')).toBe(key);
  });
});

describe('signing in', () => {
  test('an unknown name and a wrong password get the same answer, and signing out ends a copied cookie', async () => {
    const at = await openTestSchool();
    await withPassword(at, 'sam', 'supervisor');
    const browser = at.browser();
    const send = (username: string, typed: string) =>
      browser.send(signIn.path, { method: 'POST', body: JSON.stringify({ username, password: typed }) });
    const [unknown, wrong] = [await send('nobody', password), await send('sam', 'other')];
    expect([unknown.status, await unknown.text()]).toEqual([wrong.status, await wrong.text()]);
    expect(browser.cookies).toEqual({});

    const cookies = (await send(' SAM ', password)).headers.getSetCookie();
    expect(cookies).toHaveLength(2);
    for (const cookie of cookies) expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
    const copy = (await at.anotherProcess()).browser({ ...browser.cookies });
    await copy.call(staffSession);
    await browser.call(signStaffOut);
    await expectRefusal(copy.call(staffSession), 401);
  });

  test('ten guesses stop a guesser at any address or process, but not the owner’s own browser', async () => {
    const at = await openTestSchool();
    await withPassword(at, 'sam', 'supervisor');
    const [own, other] = [at.browser(), await at.anotherProcess()];
    const right = { body: { username: 'sam', password } };
    await own.call(signIn, right);
    await own.call(signStaffOut);
    const guesses = Array.from({ length: 25 }, (_, i) =>
      statusOf(at.browser({}, `192.0.2.${i}`).call(signIn, { body: { username: 'sam', password: `guess ${i}` } })),
    );
    expect((await Promise.all(guesses)).filter((status) => status !== 429)).toEqual(Array(10).fill(400));

    const refused = await other.browser().send(signIn.path, { method: 'POST', body: JSON.stringify(right.body) });
    expect([refused.status, refused.headers.get('Retry-After')]).toEqual([429, '60']);
    await own.call(signIn, right);
    at.clock.now += 60_000;
    await other.browser().call(signIn, right);
  });

  test('staff behind one address all get in after two typos each', async () => {
    const at = await openTestSchool();
    const names = Array.from({ length: 30 }, (_, i) => `staff${i}`);
    for (const name of names) await withPassword(at, name, 'supervisor');
    const tries = names.map(async (username) => {
      const statuses = [];
      for (const typed of ['typo', 'tpyo', password])
        statuses.push(await statusOf(at.browser().call(signIn, { body: { username, password: typed } })));
      return statuses;
    });
    expect(await Promise.all(tries)).toEqual(names.map(() => [400, 400, 200]));
  });

  test('a new password ends every other session, and the old password', async () => {
    const at = await openTestSchool();
    const elsewhere = await withPassword(at, 'sam', 'auditor');
    const here = at.browser();
    await here.call(signIn, { body: { username: 'sam', password } });
    const stolen = at.browser({ ...here.cookies });
    const next = '새 비밀번호 입니다';
    await expectRefusal(here.call(changePassword, { body: { current: 'no', password: next } }), 400, 'wrongPassword');
    await here.call(changePassword, { body: { current: password, password: next } });
    for (const old of [elsewhere, stolen]) await expectRefusal(old.call(staffSession), 401);
    expect(await kindsIn(here)).toEqual(['passwordChosen']);
    await expectRefusal(at.browser().call(signIn, { body: { username: 'sam', password } }), 400, 'wrongSignIn');
    await at.browser().call(signIn, { body: { username: 'sam', password: next.normalize('NFD') } });
  });

  test('the command’s reset ends sessions, is logged, and gives a link that works once', async () => {
    const at = await openTestSchool();
    const admin = await withPassword(at, 'grace', 'administrator');
    const unknown = { code: 'noSuchAccount', facts: { names: ['grace'] } };
    await expect(resetPassword(at.school, 'gracie')).rejects.toMatchObject(unknown);
    const [older, token] = [await resetPassword(at.school, 'grace'), await resetPassword(at.school, 'Grace')];
    await expectRefusal(admin.call(staffSession), 401);
    await expectRefusal(admin.call(readPasswordLink, { body: { token: older } }), 410);
    expect(await startSetUp(at.school)).toBeNull();
    const browsers = [at.browser(), at.browser()];
    const statuses = await Promise.all(
      browsers.map(({ call }) => statusOf(call(choosePassword, { body: { token, password } }))),
    );
    expect(statuses.toSorted()).toEqual([200, 410]);
    const { entries } = await browsers[statuses.indexOf(200)].call(readLog, { query: { kind: 'passwordReset' } });
    expect(entries).toMatchObject(Array(2).fill({ actor: null, account: { id: admin.id } }));
  });
});

describe('accounts', () => {
  test('an invited supervisor gets their groups and their own line, by a link that lasts a week', async () => {
    const at = await openTestSchool();
    const admin = await at.staff('administrator');
    const [days] = [await at.group('Days'), await at.group('Nights')];
    const person = await at.person(days, 'Sam Wu');
    const body = { name: 'Sam Wu', username: 'sam', role: 'supervisor' as const, groups: [days], person };
    const { id, token: late } = await admin.call(inviteAccount, { body });
    await expectRefusal(admin.call(inviteAccount, { body: { ...body, username: 'SAM' } }), 409, 'usernameTaken');
    await expectRefusal(admin.call(inviteAccount, { body: { ...body, username: 'x', groups: ['none'] } }), 404);
    await expectRefusal(at.browser().call(signIn, { body: { username: 'sam', password: '' } }), 400, 'wrongSignIn');

    const { token } = await admin.call(resetAccount, { params: { account: id } });
    const sam = at.browser();
    await expectRefusal(sam.call(readPasswordLink, { body: { token: late } }), 410);
    at.clock.now += 7 * 86_400_000;
    await expectRefusal(sam.call(readPasswordLink, { body: { token } }), 410);
    at.clock.now--;
    await sam.call(choosePassword, { body: { token, password } });
    expect(await sam.call(staffSession)).toMatchObject({ account: { person }, groups: [{ name: 'Days' }] });
  });

  test('a new role, and being disabled, sign someone out and are logged', async () => {
    const at = await openTestSchool();
    const admin = await at.staff('administrator');
    const sam = await withPassword(at, 'sam', 'supervisor', { groups: [await at.group()] });
    const right = { body: { username: 'sam', password } };
    await edit(admin, sam.id, { role: 'auditor' });
    await expectRefusal(sam.call(staffSession), 401);
    await expectRefusal(edit(admin, sam.id, { name: 'Late', revision: 1 }), 409, 'stale');
    await sam.call(signIn, right);
    await edit(admin, sam.id, { disabled: true });
    await expectRefusal(sam.call(signIn, right), 400, 'wrongSignIn');
    await edit(admin, sam.id, { disabled: false });
    await expectRefusal(sam.call(staffSession), 401);
    expect(await kindsIn(admin)).toEqual(['accountEnabled', 'accountDisabled', 'supervisorRemoved', 'roleChanged']);
  });

  test('the last administrator stays, even if two step down at once', async () => {
    const at = await openTestSchool();
    const first = await withPassword(at, 'a', 'administrator');
    const invited = { name: 'B', username: 'invited', role: 'administrator' as const, groups: [], person: null };
    await first.call(inviteAccount, { body: invited });
    for (const fields of [{ role: 'auditor' }, { disabled: true }])
      await expectRefusal(edit(first, first.id, fields), 409, 'lastAdministrator');
    const second = await withPassword(at, 'b', 'administrator');
    const statuses = await Promise.all(
      [first, second].map((each) => statusOf(edit(each, each.id, { disabled: true }))),
    );
    expect(statuses.toSorted()).toEqual([200, 409]);
  });
});

describe('groups', () => {
  test('a supervisor’s new group is theirs, and only an administrator hands it on', async () => {
    const at = await openTestSchool();
    const [admin, sam, kim] = [
      await at.staff('administrator'),
      await at.staff('supervisor'),
      await at.staff('supervisor'),
    ];
    const { id } = await sam.call(createGroup, { body: { name: ' Days\n', language: 'en' } });
    await expectRefusal(kim.call(createGroup, { body: { name: 'days', language: 'en' } }), 409, 'groupNameTaken');
    expect(await kim.call(listGroups)).toEqual([]);
    const [{ name, revision }] = await sam.call(listGroups);
    expect(name).toBe('Days');

    const params = { group: id };
    const body = { name, language: 'ko' as const, revision, supervisors: [kim.id] };
    await expectRefusal(sam.call(changeGroup, { params, body }), 403);
    await expectRefusal(admin.call(changeGroup, { params, body: { ...body, supervisors: [admin.id] } }), 400);
    await admin.call(changeGroup, { params, body });
    await expectRefusal(admin.call(changeGroup, { params, body }), 409, 'stale');
    await expectRefusal(edit(admin, kim.id, { groups: [], revision: 1 }), 409, 'stale');
    expect(await sam.call(listGroups)).toEqual([]);
    expect(await kim.call(listGroups)).toMatchObject([{ language: 'ko', supervisors: [{ id: kim.id }] }]);
  });

  test('only an empty group can be deleted', async () => {
    const at = await openTestSchool();
    const admin = await at.staff('administrator');
    const [full, empty] = [await at.group('Days'), await at.group('Nights')];
    await at.person(full);
    await expectRefusal(admin.call(deleteGroup, { params: { group: full } }), 409, 'groupNotEmpty');
    await admin.call(deleteGroup, { params: { group: empty } });
    expect(await admin.call(listGroups)).toMatchObject([{ id: full, people: 1 }]);
    expect(await kindsIn(admin)).toEqual(['groupDeleted']);
  });
});

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { request as secureRequest } from 'node:https';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { setUp } from '../../src/school/access/account-routes';
import { staffSession } from '../../src/school/api/session';
import { startSchool } from '../server/school-process';
import { expectRefused, outputOf, useCommand } from './command';

const { run, folder, script } = useCommand();
const ADMINISTRATOR = {
  schoolName: 'Riverside',
  name: 'Mina Park',
  username: 'mina',
  password: 'seven stacks of seven',
  group: { name: 'Days', language: 'en' },
};

beforeAll(() => {
  mkdirSync(join(folder, 'app/assets'), { recursive: true });
  writeFileSync(join(folder, 'app/index.html'), '<head></head>');
  writeFileSync(join(folder, 'app/assets/table-abc.js'), 'table');
  // An installed package has libsql beside it, and nothing else.
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('node_modules/libsql'), join(folder, 'node_modules/libsql'));
});

async function start(data: string, ...args: string[]) {
  const school = await startSchool(
    { folder: join(folder, data) },
    { script, args, env: { DRAGON_HEAD_APP: undefined } },
  );
  onTestFinished(() => school.stop('SIGKILL'));
  return { ...school, token: school.setUpPath?.split('/').at(-1) };
}

function attributesOf(cookies: string[]) {
  return [...new Set(cookies.map((cookie) => cookie.split('Path=/api; ')[1]))];
}

test('the first start prints a link that makes the administrator, who is still there after a restart', async () => {
  const first = await start('first');
  expect(first.output.printed).toContain('start it with --lan');
  expect(statSync(join(folder, 'first')).mode & 0o777).toBe(0o700);
  const browser = first.browser();
  const made = await browser.send(setUp.path, {
    method: 'POST',
    body: JSON.stringify({ token: first.token, ...ADMINISTRATOR }),
  });
  expect(attributesOf(made.headers.getSetCookie())).toEqual(['HttpOnly; SameSite=Strict']);
  await first.stop();

  const second = await start('first');
  expect(second.token).toBeUndefined();
  const again = second.browser(browser.cookies);
  expect(await again.call(staffSession)).toMatchObject({ account: { role: 'administrator' }, addresses: [] });

  const reset = outputOf(run(['school', 'reset-password', 'mina', '--data', 'first', '--port', String(second.port)]));
  expect(reset).toContain(`${second.url}/#/school/reset/`);
  await expect(again.call(staffSession)).rejects.toMatchObject({ status: 401 });
  expectRefused(run(['school', 'reset-password', 'nobody', '--data', 'first']), 'nobody');
});

test('it serves the app with the school’s mark, and lets browsers keep its files', async () => {
  const { url } = await start('app-data');
  expect(await (await fetch(`${url}/?seed=a`)).text()).toBe('<head><meta name="school"></head>');
  const caching = async (path: string) => (await fetch(url + path)).headers.get('Cache-Control');
  expect(await caching('/assets/table-abc.js')).toContain('immutable');
  expect(await caching('/assets/absent.js')).toBeNull();
  expect(await caching('/api/health')).toBe('no-store');
});

test('a body that states a huge length is refused before it is sent', async () => {
  const { url } = await start('large');
  const sent = request(url + setUp.path, { method: 'POST', headers: { 'Content-Length': 1e9 } });
  sent.on('error', () => undefined).write('{');
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  expect([response.statusCode, JSON.parse(await text(response)).error.code]).toEqual([413, 'bodyTooLarge']);
  sent.destroy();
});

test('with a certificate it speaks HTTPS, and its cookies are for HTTPS only', async () => {
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const made = 'req -x509 -newkey ed25519 -nodes -subj /CN=school -addext subjectAltName=IP:127.0.0.1'.split(' ');
  execFileSync('openssl', [...made, '-out', cert, '-keyout', key], { stdio: 'ignore' });
  const { url, token, output } = await start('secure', '--cert', cert, '--key', key, '--origin', 'https://school.test');
  expect(output.printed).toContain('https://school.test/#/school/setup/');
  expect(output.printed).not.toContain('plain http');
  const sent = secureRequest(url + setUp.path, { method: 'POST', ca: readFileSync(cert) });
  const [response] = await once(sent.end(JSON.stringify({ token, ...ADMINISTRATOR })), 'response');
  expect(attributesOf(response.headers['set-cookie'])).toEqual(['HttpOnly; Secure; SameSite=Strict']);
  expectRefused(run(['school', '--cert', key, '--key', key]), 'not a certificate');
});

test('on plain http beyond this computer, it warns of passwords and of working offline', async () => {
  const { output } = await start('plain', '--origin', 'http://classroom.test:4653');
  expect(output.printed).toMatch(/could read a password.*only while its page stays open/s);
});

test.each([
  [['--cert', 'cert.pem'], 'both --cert and --key'],
  [['--cert', 'absent.pem', '--key', 'absent.pem'], 'There is no file absent.pem'],
  [['--origin', 'school.test'], 'not "school.test"'],
  [['--origin', 'https://school.test/path'], 'no path'],
  [['--data', 'package.json/data'], 'Cannot open the school’s records'],
  [['bakup'], 'There is no command "bakup"'],
  [['reset-password', 'mina', '--data', 'absent'], 'There is no school in'],
])('school %j is refused with its cause', (args, cause) => expectRefused(run(['school', ...args]), cause));

test.each([
  ['mysql://school@127.0.0.1/school', 'must begin with postgres://'],
  ['postgres://school:secret@127.0.0.1:1/school', 'Cannot open the PostgreSQL database'],
])('DATABASE_URL=%s is refused, and its password is not printed', async (databaseUrl, cause) => {
  const failure = await startSchool({ folder, databaseUrl }, { script, env: { DRAGON_HEAD_APP: undefined } }).catch(
    String,
  );
  expect(failure).toContain(cause);
  expect(failure).not.toContain('secret');
});

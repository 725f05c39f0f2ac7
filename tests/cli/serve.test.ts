import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { expectRefused, useCommand } from './command';

const { run, folder, script, env } = useCommand();

async function serve(...args: string[]) {
  const child = spawn(process.execPath, [script, ...args, '--port', '0'], { env });
  onTestFinished(() => void child.kill());
  const said = String((await once(child.stdout, 'data'))[0]);
  const port = Number(/http:\/\/127\.0\.0\.1:(\d+)\//.exec(said)![1]);
  // `fetch` would tidy the path before sending it.
  const get = async (path: string, options: RequestOptions = {}) => {
    const sent = request({ host: '127.0.0.1', port, path, ...options }).end();
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
  };
  return { said, port, get, pid: child.pid! };
}

test('says so when the app has not been built', () => {
  expectRefused(run(['serve', '--port', '0']), 'npm run build');
});

describe('with a built app', () => {
  beforeAll(() => {
    mkdirSync(join(folder, 'app/assets'), { recursive: true });
    writeFileSync(join(folder, 'app/index.html'), 'home');
    writeFileSync(join(folder, 'app/assets/table.js'), 'table');
  });

  test('serving is the default command', async () => {
    const { get } = await serve();
    expect(await get('/?seed=a')).toEqual({ status: 200, type: 'text/html;charset=utf-8', body: 'home' });
    expect(await get('/assets/table.js')).toEqual({ status: 200, type: 'text/javascript', body: 'table' });
  });

  test('answers only with the app’s files, and outlives odd requests', async () => {
    const { get } = await serve('serve');
    for (const path of ['/absent', '/assets/', '/../package.json', '/%2e%2e/package.json', '/%00', '/%zz']) {
      expect((await get(path)).status, path).toBe(404);
    }
    expect((await get('/', { method: 'POST' })).status).toBe(405);
    expect((await get('/', { headers: { range: 'bytes=3-1' } })).body).toBe('home');
  });

  // Linux answers on every 127.x address, and will not share a port with a server that listens everywhere.
  test.runIf(process.platform === 'linux')('listens beyond 127.0.0.1 only with --lan', async () => {
    const freeElsewhere = (port: number) =>
      new Promise((resolve) => {
        const other = createServer().on('error', () => resolve(false));
        other.listen(port, '127.0.0.2', () => other.close(() => resolve(true)));
      });
    expect(await freeElsewhere((await serve()).port)).toBe(true);
    expect(await freeElsewhere((await serve('--lan')).port)).toBe(false);
  });

  describe.runIf(process.platform === 'linux')('its file descriptors', () => {
    const LARGE = 'GET /large.bin HTTP/1.1\r\nHost: here\r\n\r\n';
    // More than a socket's buffers can take, so that no download ends before it is cancelled.
    beforeAll(() => writeFileSync(join(folder, 'app/large.bin'), Buffer.alloc(32 * 1024 * 1024)));

    const descriptorsOf = (pid: number) => readdirSync(`/proc/${pid}/fd`);
    const openFiles = (pid: number) =>
      descriptorsOf(pid).filter((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`).endsWith('large.bin')).length;

    test.each([
      ['a download', LARGE],
      ['downloads queued on one connection', LARGE.repeat(3)],
    ])('are given back after cancelling %s', async (_, asked) => {
      const { port, pid, get } = await serve();
      for (let i = 0; i < 20; i++) {
        const socket = connect(port, '127.0.0.1');
        socket.write(asked);
        await once(socket, 'readable');
        if (i === 0) expect(openFiles(pid)).toBeGreaterThan(0);
        socket.destroy();
      }
      await expect.poll(() => openFiles(pid), { timeout: 5000 }).toBe(0);
      expect((await get('/')).body).toBe('home');
    });

    test('may run out without ending it', async () => {
      const { port, pid, get } = await serve();
      execFileSync('prlimit', [`--pid=${pid}`, `--nofile=${descriptorsOf(pid).length + 10}:`]);
      const socket = connect(port, '127.0.0.1').on('error', () => undefined);
      socket.resume().write(LARGE.repeat(40));
      await new Promise((resolve) => socket.on('close', resolve));
      await expect.poll(() => openFiles(pid), { timeout: 5000 }).toBe(0);
      expect((await get('/')).body).toBe('home');
    });
  });

  test('--lan prints an address and its QR code, or says that there is no network', async () => {
    const { said } = await serve('serve', '--lan');
    expect(said).toMatch(/On this network: http:\/\/[\d.]+:\d+\/\n(.+\n){21}|not on a network/);
  });

  test('a port that is taken gets one clear line', async () => {
    const { port } = await serve();
    expectRefused(run(['serve', '--port', String(port)]), `Port ${port} is taken`);
  });

  test.each(['eighty', '65536', '-1', '80.5', ''])('"%s" is not a port', (port) => {
    expectRefused(run(['serve', `--port=${port}`]), 'A port is a whole number');
  });
});

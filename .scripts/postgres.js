// A PostgreSQL server of its own for tests and benchmarks. It listens on loopback only, and is deleted when it stops.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findProgram } from './find-program.js';

const DEBIAN = '/usr/lib/postgresql';

export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const offPath = versions.map((version) => join(DEBIAN, version, 'bin/postgres'));
  return findProgram(process.env.POSTGRES, ['postgres'], offPath);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function ordinaryUser() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/**
 * `durable` is false where nothing is measured, because making a database for each test is then much quicker.
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function startPostgres({ durable = true } = {}) {
  const program = findPostgres();
  if (!program)
    throw new Error('PostgreSQL is not installed. Run `npm test`, or set POSTGRES to the path of `postgres`.');
  const folder = mkdtempSync(join(tmpdir(), 'dragon-head-postgres-'));
  const options = { ...ordinaryUser(), cwd: folder };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const setUp = ['-D', folder, '-U', 'school', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'];
  execFileSync(join(dirname(realpathSync(program)), 'initdb'), setUp, options);

  const port = await freePort();
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', '', ...(durable ? [] : ['-F'])];
  const server = spawn(program, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(server, 'exit');
  let said = '';
  await new Promise((resolve, reject) => {
    const listen = (text) => {
      said += text;
      if (said.includes('ready to accept connections')) resolve(server.stderr.off('data', listen).resume());
    };
    server.stderr.on('data', listen);
    void ended.then(() => reject(new Error(`PostgreSQL did not start.\n${said}`)));
  });
  const stop = async () => {
    server.kill('SIGQUIT');
    await ended;
    rmSync(folder, { recursive: true });
  };
  return { url: `postgres://school@127.0.0.1:${port}/postgres`, stop };
}

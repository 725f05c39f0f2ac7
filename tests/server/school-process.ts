import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { openDatabase } from '../../src/server/database/database';
import { browserOn } from './browser';
import { fillerOf } from './staff';

export interface SchoolPlace {
  readonly folder: string;
  readonly databaseUrl?: string;
}

export function newPlace(databaseUrl?: string): SchoolPlace {
  return { folder: mkdtempSync(join(tmpdir(), 'dragon-head-school-')), databaseUrl };
}

/** Opens a school's database beside its server, to fill it or to look in it. */
export async function openPlace({ folder, databaseUrl }: SchoolPlace) {
  const database = await openDatabase(databaseUrl ? { url: databaseUrl } : { file: join(folder, 'school.db') });
  return { ...database, ...fillerOf({ db: database.db, now: Date.now }) };
}

/** Runs the built command on loopback, and resolves once it listens. `through` is a program to start it with. */
export async function startSchool(
  { folder, databaseUrl }: SchoolPlace,
  {
    port = 0,
    args = [] as string[],
    script = resolve('dist/cli/dragon-head.js'),
    through = [] as string[],
    env = {},
  } = {},
) {
  const [program, ...rest] = [...through, process.execPath, script, 'school', '--data', folder, '--port', String(port)];
  const child = spawn(program, [...rest, ...args], { env: { ...process.env, DATABASE_URL: databaseUrl, ...env } });
  const ended = once(child, 'exit');
  const output = { printed: '', errors: '' };
  child.stderr.on('data', (text) => (output.errors += text));
  await new Promise<void>((ready, failed) => {
    child.stdout.on('data', (text) => (output.printed += text).includes('Ctrl+C') && ready());
    void ended.then(() => failed(new Error(`The school did not start. ${output.errors}`)));
  });
  const url = /https?:\/\/127\.0\.0\.1:\d+/.exec(output.printed)![0];
  return {
    ...{ url, output, pid: child.pid!, port: Number(new URL(url).port) },
    /** The path of the link that makes the administrator, if there is none yet. */
    setUpPath: /\/#\/school\/setup\/\S+/.exec(output.printed)?.[0],
    browser: (cookies: Record<string, string> = {}) => browserOn((path, init) => fetch(url + path, init), cookies),
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await ended;
    },
  };
}

import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../engine/input-error';
import type { School } from '../server/core/school';
import { openSchool, SQLITE_FILE, type SchoolOptions } from '../server/open-school';
import { GAMES } from './games';

export const DEFAULT_FOLDER = join(homedir(), '.dragon-head');

/** The folder that `--data` names, on `school` or on one of its commands. */
export function folderOf(command: Command): string {
  return resolve(command.optsWithGlobals<{ data?: string }>().data ?? DEFAULT_FOLDER);
}

/** Opens the school that `--data` and `DATABASE_URL` lead to, and makes it if it is not there. */
export async function openSchoolFor(
  command: Command,
  more: Pick<SchoolOptions, 'origin' | 'addresses'> = {},
): Promise<School> {
  const [folder, databaseUrl] = [folderOf(command), process.env.DATABASE_URL];
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) throw new InputError('badDatabaseUrl');
  try {
    return await openSchool({ folder, databaseUrl, games: GAMES, ...more });
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { message, code = '' } = error as NodeJS.ErrnoException;
    // The address is left out, because it may hold a password.
    throw new InputError('cannotOpenSchool', {
      folder,
      reason: message || code,
      ...(databaseUrl && { case: 'postgres' }),
    });
  }
}

export async function withSchool<T>(command: Command, work: (school: School) => Promise<T>): Promise<T> {
  const school = await openSchoolFor(command);
  return work(school).finally(school.close);
}

/** A mistyped folder must not give an empty backup, or a key that has signed nothing. */
export function checkSchoolExists(command: Command): void {
  const folder = folderOf(command);
  if (!process.env.DATABASE_URL && !existsSync(join(folder, SQLITE_FILE)))
    throw new InputError('noSchoolHere', { folder });
}

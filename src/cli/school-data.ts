import type { Command } from 'commander';
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { InputError } from '../engine/input-error';
import { t } from '../i18n';
import { publicKeyText } from '../server/certificates/signatures';
import { KEY_FILE, signingKeyOf } from '../server/certificates/signing-key';
import { isDiskFull } from '../server/database/database';
import { SQLITE_FILE } from '../server/open-school';
import { backUp, type RowCounts } from '../server/transfer/back-up';
import { checkBackup, restore, type RestoreOptions } from '../server/transfer/restore';
import { print } from './output';
import { checkSchoolExists, folderOf, withSchool } from './school-options';
import './words/en/school-data';
import './words/en/school-data-errors';

function totalsOf(counts: RowCounts): { people: number; results: number } {
  return { people: counts.people ?? 0, results: counts.results ?? 0 };
}

function checkTarget(path: string, command: Command): void {
  const own = [KEY_FILE, SQLITE_FILE, `${SQLITE_FILE}-wal`, `${SQLITE_FILE}-shm`];
  if (dirname(resolve(path)) === folderOf(command) && own.includes(basename(path)))
    throw new InputError('cannotWriteBackup', { case: 'own', path });
  if (path === '-' || (existsSync(path) && !statSync(path).isFile()))
    throw new InputError('cannotWriteBackup', { case: 'notFile', path });
}

async function runBackup(path: string, _options: unknown, command: Command): Promise<void> {
  checkSchoolExists(command);
  checkTarget(path, command);
  const counts = await withSchool(command, (school) => backUp(school, path)).catch((error: unknown) => {
    const { code = '', syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new InputError('cannotWriteBackup', { case: code, path, reason: message }) : error;
  });
  await print(t('cli.schoolData.backup.done', { path, ...totalsOf(counts) }));
}

async function runRestore(path: string, options: RestoreOptions, command: Command): Promise<void> {
  const backup = await checkBackup(path);
  const counts = await withSchool(command, (school) => restore(school, backup, options)).catch((error: unknown) => {
    throw isDiskFull(error) ? new InputError('noRoomToRestore') : error;
  });
  const madeAt = new Date(backup.madeAt).toISOString();
  const tablets = options.keepTablets ? 'kept' : options.replace ? 'current' : 'none';
  await print(t('cli.schoolData.restore.done', { madeAt, ...totalsOf(counts) }));
  await print(t(`cli.schoolData.restore.tablets.${tablets}`));
}

async function printPublicKey(_options: unknown, command: Command): Promise<void> {
  checkSchoolExists(command);
  await print(publicKeyText(await withSchool(command, signingKeyOf)));
}

/** The commands under `school` that copy its records or read its key. */
export function addSchoolData(school: Command): void {
  school
    .command('backup')
    .description(t('cli.schoolData.backup.about'))
    .argument('<file>', t('cli.schoolData.backup.file'))
    .action(runBackup);
  school
    .command('restore')
    .description(t('cli.schoolData.restore.about'))
    .argument('<file>', t('cli.schoolData.restore.file'))
    .option('--replace', t('cli.schoolData.restore.replace'))
    .option('--keep-tablets', t('cli.schoolData.restore.keepTablets'))
    .action(runRestore);
  school.command('public-key').description(t('cli.schoolData.publicKey')).action(printPublicKey);
}

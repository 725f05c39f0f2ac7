import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, inject, test } from 'vitest';
import { staffSession } from '../../../src/school/api/session';
import { certificateOfResult, checkCertificate } from '../../../src/school/certificates/routes';
import { exportPerson } from '../../../src/school/transfer/routes';
import { pemOf, signingKeyOf } from '../../../src/server/certificates/signing-key';
import { readSetting, writeSetting } from '../../../src/server/database/settings';
import { addPerson } from '../../../src/server/core/people';
import { backUp } from '../../../src/server/transfer/back-up';
import { writeBackupFile, type Piece } from '../../../src/server/transfer/backup-file';
import { checkBackup, restore, type RestoreOptions } from '../../../src/server/transfer/restore';
import { examinerOf } from '../certificates/passes';
import { expectRefusal, openTestSchool, type TestSchool } from '../test-school';
import { contentsOf } from './contents';

const ANN = { name: `Ann "李" \\ '); --\u2028😀`, badge: '007' };
const OWN = inject('postgres') ? 'postgres' : 'sqlite';
const DIRECTIONS = inject('postgres')
  ? ([
      ['postgres', 'postgres'],
      ['postgres', 'sqlite'],
      ['sqlite', 'postgres'],
    ] as const)
  : ([['sqlite', 'sqlite']] as const);

async function filledSchool(kind: 'sqlite' | 'postgres' = OWN) {
  const at = await openTestSchool(kind);
  const groupId = await at.group();
  const ann = await at.learner(groupId, ANN.name, ANN.badge);
  const result = await examinerOf(at.school).certify(ann.id, ANN);
  const admin = await at.staff('administrator');
  const { signed } = await admin.call(certificateOfResult, { params: { result } });
  return { ...at, groupId, ann, result, admin, signed, file: join(at.school.folder, 'backup.gz') };
}

async function restoreInto({ school }: TestSchool, file: string, options?: RestoreOptions) {
  return restore(school, await checkBackup(file), options);
}

async function* piecesOf(...pieces: Piece[]) {
  for (const piece of pieces) yield await Promise.resolve(piece);
}

describe.each(DIRECTIONS)('from %s to %s', (from, to) => {
  test('every row and the signing key come back', async () => {
    const [source, target] = [await filledSchool(from), await openTestSchool(to)];
    await source.school.write(async (db) => {
      for (let i = 0; i < 450; i++) await addPerson(db, { name: `P ${i}`, badge: `${i}`, group: null }, 0);
    });
    await backUp(source.school, source.file);
    expect(statSync(source.file).mode & 0o777).toBe(0o600);
    expect((await restoreInto(target, source.file)).people).toBe(451);

    const changed = ['settings', 'sessions', 'audit_log'];
    expect(await contentsOf(target.db, changed)).toEqual(await contentsOf(source.db, changed));
    expect(await readSetting(target.db, 'epoch')).not.toBe(await readSetting(source.db, 'epoch'));
    expect(await readSetting(target.db, 'signing-key')).toEqual(to === 'sqlite' ? undefined : expect.any(String));
    const auditor = await target.staff('auditor');
    const { signed, result } = source;
    expect((await auditor.call(certificateOfResult, { params: { result } })).signed).toEqual(signed);
    const params = { certificate: signed.certificate.id };
    expect((await target.browser().call(checkCertificate, { params })).status).toBe('valid');
  });

  test('a backup is one moment, while another process writes', async () => {
    const [source, target] = [await filledSchool(from), await openTestSchool(to)];
    const writer = (await source.anotherProcess()).school;
    // Each write changes the first table of the backup and a later one.
    let count = 0;
    const write = () =>
      writer.write(async (db) => {
        await writeSetting(db, 'count', String(++count));
        await addPerson(db, { name: `P ${count}`, badge: '', group: null }, 0);
      });
    await write();
    const state = { running: true };
    const backup = backUp(source.school, source.file).finally(() => (state.running = false));
    while (state.running) await write().then(() => nextTurn());
    await backup;

    const { people } = await restoreInto(target, source.file);
    const then = Number(await readSetting(target.db, 'count'));
    expect(people).toBe(then + 1);
    expect(count).toBeGreaterThan(then);
  });
});

test('a school with records is replaced only when told, and what was ended since stays ended', async () => {
  const at = await filledSchool();
  const { ann, admin, db, file } = at;
  const lost = await at.tablet(ann.id);
  await db.insertInto('personal_codes').values({ person_id: ann.id, code: 'a', link: 'b', expires_at: 1 }).execute();
  await backUp(at.school, file);
  await db.deleteFrom('sessions').where('person_id', '=', ann.id).execute();
  const [replacement, newcomer] = [await at.tablet(ann.id), await at.learner(at.groupId, 'Bob')];

  const before = await contentsOf(db);
  await expect(restoreInto(at, file)).rejects.toMatchObject({ code: 'schoolNotEmpty' });
  expect(await contentsOf(db)).toEqual(before);

  await restoreInto(at, file, { replace: true });
  const open = (tablet: typeof ann) => tablet.call(exportPerson, { params: { person: tablet.id } });
  expect((await open(replacement)).person.name).toBe(ANN.name);
  for (const tablet of [lost, newcomer]) await expectRefusal(open(tablet), 401);
  await expectRefusal(admin.call(staffSession), 401);
  expect(await db.selectFrom('personal_codes').selectAll().execute()).toEqual([]);

  await restoreInto(at, file, { replace: true, keepTablets: true });
  expect((await open(lost)).person.name).toBe(ANN.name);
});

test('a bad file is refused with its cause, and an unpacked one is read', async () => {
  const { school, file } = await filledSchool();
  await backUp(school, file);
  const packed = readFileSync(file);
  const text = gunzipSync(packed).toString();
  const lines = text.trimEnd().split('\n');
  const flipped = Buffer.from(packed);
  flipped[packed.length - 6] ^= 1;
  const cases: [string | Buffer, string][] = [
    ['', 'emptyFile'],
    ['name,badge\n', 'notSchoolBackup'],
    [readFileSync('tests/samples/1/backup.json.gz'), 'notSchoolBackup'],
    [packed.subarray(0, packed.length / 2), 'backupCutOff'],
    [packed.subarray(0, -1), 'backupCutOff'],
    [gzipSync(lines.slice(0, -1).join('\n')), 'backupCutOff'],
    [text.slice(0, -200), 'backupCutOff'],
    [flipped, 'backupDamaged'],
    [text.replace('Maria Santos', 'Maria Santes'), 'backupDamaged'],
    [lines.toSpliced(2, 1).join('\n'), 'backupDamaged'],
    [text + text, 'backupDamaged'],
    [text.replace('"version":1', '"version":2'), 'newerFile'],
  ];
  for (const [i, [bytes, code]] of cases.entries()) {
    writeFileSync(file, bytes);
    await expect(checkBackup(file), `case ${i}`).rejects.toMatchObject({ code });
  }
  writeFileSync(file, `\ufeff${text.replaceAll('\n', '\r\n')}`);
  expect((await checkBackup(file)).madeAt).toBe(school.now());
});

test('an older backup is brought up, a newer one is refused, and rows that do not fit change nothing', async () => {
  const at = await filledSchool();
  const { file, db, school } = at;
  const signingKey = pemOf(await signingKeyOf((await openTestSchool()).school));
  const write = (migrations: string[], ...pieces: Piece[]) =>
    writeBackupFile(file, { madeAt: 0, migrations, signingKey }, piecesOf(...pieces));
  const groups = { table: 'groups', columns: ['id', 'name', 'language', 'revision', 'created_at'] };
  const days = ['g', 'Days', 'en', 1, 0];

  await write(['001-school', '999-later']);
  await expect(checkBackup(file)).rejects.toMatchObject({ code: 'newerBackup' });

  const before = [await contentsOf(db), pemOf(await signingKeyOf(school))];
  await write(['001-school'], groups, { rows: [days, days] });
  await expect(restoreInto(at, file, { replace: true })).rejects.toMatchObject({ code: 'backupDoesNotFit' });
  expect([await contentsOf(db), pemOf(await signingKeyOf(school))]).toEqual(before);

  await write(['001-school'], groups, { rows: [days] });
  await restoreInto(at, file, { replace: true });
  await examinerOf(school).certify(await at.person('g'), ANN);
  expect(await db.selectFrom('groups').select('name').execute()).toEqual([{ name: 'Days' }]);
  expect(pemOf(await signingKeyOf(school))).toBe(signingKey);
});

test('a backup that fails leaves the earlier one, and no part of itself', async () => {
  const { school, file } = await filledSchool();
  await backUp(school, file);
  const before = [readFileSync(file), readdirSync(school.folder)];
  async function* failing() {
    yield* piecesOf({ table: 'groups', columns: [] });
    throw new Error('The connection dropped.');
  }
  await expect(writeBackupFile(file, { madeAt: 0, migrations: [], signingKey: '' }, failing())).rejects.toThrow(
    'dropped',
  );
  expect([readFileSync(file), readdirSync(school.folder)]).toEqual(before);
});

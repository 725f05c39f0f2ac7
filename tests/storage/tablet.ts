import 'fake-indexeddb/auto';
import type { Result } from '../../src/certify/attempt/result';
import { rosterOf } from '../../src/certify/records/certification';
import { SOMEONE_ELSE, type Question } from '../../src/certify/records/roster-conflicts';
import { fingerprintOf } from '../../src/formats/fingerprint';
import type { PaiGowState } from '../../src/games/pai-gow/procedure/state';
import { previewRestore, restoreBackup, type RestorePlan } from '../../src/storage/backup/merge-backup';
import { readBackup, type Backup } from '../../src/storage/backup/read';
import { undoRestore } from '../../src/storage/backup/undo';
import { writeBackup } from '../../src/storage/backup/write';
import type { PreferenceChanges } from '../../src/storage/browser/preferences';
import { Database, type StoreName } from '../../src/storage/database/database';
import { STORE_NAMES } from '../../src/storage/database/stores';
import { CertifyStore } from '../../src/storage/supervisor/certify-store';
import { attemptAt, PAI_GOW, resultOf, TINY } from '../certify/attempts';
import { wrongSetting } from '../certify/dealers/pai-gow';

export const PASS = resultOf(attemptAt(TINY, 'clean'));
// One hand of two is set wrong, and both second looks are right: 3 of 4. Waiving its one mark makes it a pass.
export const FAIL = resultOf(
  attemptAt(TINY, 'slipped', PAI_GOW, (due, item, state) =>
    item === 0 && due.type === 'set' ? wrongSetting((state as unknown as { whole: PaiGowState }).whole) : undefined,
  ),
);
export const WAIVE = { waive: { item: 0, mark: 0 }, reason: 'A cracked screen' };

let made = 0;

/** Another sitting with the same play, which ends now. A store replays nothing, so its actions are left out. */
export function sat(like: Result, name: string, badge: string, more: Partial<Result> = {}): Result {
  const result = { ...like, id: `a${made++}`, candidate: { name, badge }, endedAt: Date.now(), actions: [], ...more };
  return { ...result, fingerprint: fingerprintOf(result) };
}

export type Stores = Partial<Record<StoreName, readonly unknown[]>>;

export function backupOf(stores: Stores, more: object = { version: 1 }): Promise<Backup> {
  return readBackup(new Blob([JSON.stringify({ format: 'dragon-head/backup', stores, ...more })]));
}

/** One person and their result, as the first release stored them. Its id for a person came from the badge alone. */
export function released(result: Result, review?: object, who = result.candidate): Stores {
  const stamp = { version: 1, id: result.fingerprint, updatedAt: result.endedAt };
  const key = `badge ${who.badge}`;
  const person = fingerprintOf({ key, nth: 0 }).slice(0, 20);
  const { endedAt, ending, score, passed } = result;
  const summary = {
    ...{
      ...stamp,
      person,
      attempt: result.id,
      game: 'pai-gow',
      exam: result.exam.name,
      validMonths: 12,
      reviewedAt: 0,
    },
    ...{
      arrived: 'here',
      proctored: true,
      endedAt,
      ending,
      score,
      passed,
      signed: Boolean(review && 'signOff' in review),
    },
  };
  return {
    people: [{ ...stamp, id: person, ...who, key }],
    results: [{ ...stamp, result }],
    summaries: [summary],
    slips: [{ ...stamp, reviewedAt: 0, marks: result.outcomes.flatMap(({ marks }) => marks) }],
    reviews: review ? [{ ...stamp, notes: '', checked: [], waivers: [], signOff: null, ...review }] : [],
  };
}

export type Answerer = (question: Question) => string;
export const different: Answerer = () => SOMEONE_ELSE;
export const first: Answerer = ({ options }) => options[0].id;
const unexpected: Answerer = (question) => {
  throw new Error(`The restore asked: ${JSON.stringify(question)}`);
};

/** A device with a database and preferences of its own. */
export class Tablet {
  readonly name = `tablet-${made++}`;
  readonly database = new Database(this.name);
  readonly store = new CertifyStore(this.database);
  choices: Record<string, string> = {};

  /** Puts records in as they are, sound or not. */
  async put(stores: Stores): Promise<this> {
    for (const [name, records] of Object.entries(stores))
      for (const record of records) await this.database.use((each) => each.put(name as StoreName, record));
    return this;
  }

  all(name: StoreName) {
    return this.database.use((each) => each.getAll(name)) as Promise<Record<string, never>[]>;
  }

  async dump() {
    const stores = await Promise.all(STORE_NAMES.map(async (name) => [name, await this.all(name)]));
    return { ...Object.fromEntries(stores), choices: { ...this.choices } };
  }

  async backUp(): Promise<Backup> {
    return readBackup(await writeBackup(this.database, 0, this.choices));
  }

  /** Previews until every question has its answer, and then restores. */
  async restore(from: Tablet | Backup, answer: Answerer = unexpected): Promise<RestorePlan> {
    const backup = from instanceof Tablet ? await from.backUp() : from;
    const answers = {};
    for (let plan = await this.preview(backup); !plan.answered; plan = await this.preview(backup, answers)) {
      // A later question may follow from the answer to an earlier one.
      const open = plan.report.questions.filter(({ id }) => !(id in answers));
      if (open.length === 0) throw new Error('An answer was not taken.');
      for (const each of open.filter(({ kind }) => kind === open[0].kind)) answers[each.id] = answer(each);
    }
    const plan = await restoreBackup(this.database, backup, this.choices, answers);
    this.take(plan.preferenceChanges);
    return plan;
  }

  preview(backup: Backup, answers = {}): Promise<RestorePlan> {
    return previewRestore(this.database, backup, this.choices, answers);
  }

  async undo(): Promise<void> {
    this.take(await undoRestore(this.database));
  }

  async add(name: string, badge: string): Promise<string> {
    await this.store.addPeople([{ name, badge }]);
    return (await this.person(name)).id;
  }

  async person(name: string) {
    return (await this.store.lists()).people.find((each) => each.name === name)!;
  }

  /** Someone on the roster sits an exam here, watched. Gives the result's id. */
  async sit(name: string, like: Result): Promise<string> {
    const { id, badge } = await this.person(name);
    const result = sat(like, name, badge, { sitting: 'supervised' });
    await this.store.file(result, { arrived: 'here', person: id });
    return result.fingerprint;
  }

  async sign(id: string, signedBy = 'Bo') {
    return this.store.review(id, { signedBy, revision: (await this.store.filedResult(id)).review.revision });
  }

  async standings() {
    const { people, summaries } = await this.store.lists();
    return rosterOf(people, summaries, ['pai-gow'], Date.now()).map(({ person, certifications: standings }) => ({
      ...person,
      ...standings[0],
    }));
  }

  async roster(): Promise<string[]> {
    return (await this.standings()).map(({ name, badge, status }) => `${name} ${badge} ${status}`);
  }

  private take(changes: PreferenceChanges): void {
    this.choices = Object.fromEntries(
      Object.entries({ ...this.choices, ...changes }).filter(([, value]) => value !== null),
    );
  }
}

import { SOMEONE_ELSE, type Question } from '../../certify/records/roster-conflicts';
import type { PreferenceChanges, Preferences } from '../browser/preferences';
import type { Database } from '../database/database';
import { STORE_NAMES } from '../database/stores';
import { dryRun, transact, type Changes, type OnProgress } from '../database/transaction';
import { upgradeSupervisorRecords } from '../supervisor/upgrade-supervisor-records';
import { EXAMS, HOUSES, mergeVersions } from './merge-houses-and-exams';
import { mergeLearners } from './merge-learners';
import { mergeObservedTests } from './merge-observed-tests';
import { mergePreferences } from './merge-preferences';
import { mergeSupervisorRecords } from './merge-supervisor-records';
import type { Backup } from './read';
import type { MergeContext, RestoreReport } from './report';
import { saveUndoJournal } from './undo';

/** By the question's id. */
export type RestoreAnswers = Readonly<Record<string, string>>;

export interface RestorePlan {
  readonly report: RestoreReport;
  /** The preferences to set once the records are in. */
  readonly preferenceChanges: PreferenceChanges;
  readonly changesAnything: boolean;
  /** Whether every question has its answer. Until then, nothing is restored. */
  readonly answered: boolean;
}

export function answerTo({ id, kind, options }: Question, answers: RestoreAnswers): string | undefined {
  const answer = answers[id];
  const fits = options.some((option) => option.id === answer) || (answer === SOMEONE_ELSE && kind !== 'owner');
  return fits ? answer : undefined;
}

/** Merges each kind of record in turn. The other `merge-` files in this folder have the rules for each kind. */
async function mergeBackup(
  changes: Changes,
  backup: Backup,
  preferences: Preferences,
  answers: RestoreAnswers,
): Promise<RestorePlan> {
  const report: RestoreReport = { tallies: {}, notes: [], questions: [] };
  const merge: MergeContext = {
    changes,
    now: Date.now(),
    note: (note) => void report.notes.push(note),
    count: (store, outcome) => void (report.tallies[store] ??= { added: 0, advanced: 0, both: 0, known: 0 })[outcome]++,
    ask(question) {
      report.questions.push(question);
      return answerTo(question, answers);
    },
  };
  const learners = await mergeLearners(merge, backup);
  const houseIds = await mergeVersions(merge, HOUSES, backup.stores.get('houses'));
  const preferenceChanges = await mergePreferences(merge, backup, preferences, learners, houseIds);
  await mergeVersions(merge, EXAMS, backup.stores.get('exams'));
  await mergeSupervisorRecords(merge, backup);
  await mergeObservedTests(merge, backup);
  return {
    report,
    preferenceChanges,
    changesAnything: changes.writes.size + Object.keys(preferenceChanges).length > 0,
    answered: report.questions.every((question) => answerTo(question, answers) !== undefined),
  };
}

/** What restoring would do, and what it has to ask. `preferences` are this device's. An answer may raise a new question. */
export async function previewRestore(
  database: Database,
  backup: Backup,
  preferences: Preferences,
  answers: RestoreAnswers,
): Promise<RestorePlan> {
  await upgradeSupervisorRecords(database);
  return dryRun(database, STORE_NAMES, (changes) => mergeBackup(changes, backup, preferences, answers));
}

/** Merges a backup into the database in one transaction, so that a failure changes nothing. No record is dropped. */
export async function restoreBackup(
  database: Database,
  backup: Backup,
  preferences: Preferences,
  answers: RestoreAnswers,
  onProgress?: OnProgress,
): Promise<RestorePlan> {
  await upgradeSupervisorRecords(database);
  const restore = async (changes: Changes): Promise<RestorePlan> => {
    const planned = await mergeBackup(changes, backup, preferences, answers);
    if (!planned.answered) changes.writes.clear();
    else if (planned.changesAnything) {
      const before = Object.fromEntries(
        Object.keys(planned.preferenceChanges).map((name) => [name, preferences[name] ?? null]),
      );
      await saveUndoJournal(changes, { at: Date.now(), report: { ...planned.report, questions: [] } }, before);
    }
    return planned;
  };
  return transact(database, STORE_NAMES, restore, onProgress);
}

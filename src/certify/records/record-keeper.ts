import { InputError } from '../../engine/input-error';
import { shortFingerprintOf } from '../../formats/fingerprint';
import { sameJson } from '../../formats/same-json';
import { nextVersionHistory } from '../../formats/version-history';
import type { Result } from '../attempt/result';
import type { Exam } from '../exam/exam';
import {
  applyObservedChange,
  newObservedRecord,
  observedTestOf,
  type ObservedChange,
  type ObservedRecord,
  type ObservedSetUp,
  type ObservedTest,
} from '../observation/observed-test';
import { rosterKeyOf, type Identity } from '../people/identity';
import { applyPersonChange, type Person, type PersonRecord } from '../people/person';
import { applyReviewChange, fileResult, type FiledResult, type FilingOptions, type ReviewChange } from './filed-result';
import { candidateOf, matchCandidate } from './match-candidate';
import type { RecordStorage } from './record-storage';
import { RECORD_VERSION, type FilingOutcome } from './records';

/** The rules for changing a supervisor's records, within one transaction of a device or of a school. */
export class RecordKeeper {
  constructor(
    private readonly storage: RecordStorage,
    private readonly now: number,
  ) {}

  async addPeople(identities: readonly Identity[]): Promise<void> {
    const keys = await this.storage.takenKeys(identities.map(rosterKeyOf));
    const added = identities.filter((each) => !keys.has(rosterKeyOf(each)) && keys.add(rosterKeyOf(each)));
    await this.storage.addPeople(added, this.now);
  }

  /** `read` is the person as they were when editing began. Only what differs from that is changed. */
  async changePerson(id: string, read: Identity, wanted: Identity): Promise<void> {
    const record = await this.personRecord(id);
    const fields = (['name', 'badge'] as const).filter((field) => wanted[field] !== read[field]);
    if (fields.some((field) => record[field] !== read[field] && record[field] !== wanted[field]))
      throw new InputError('stale', { case: 'person' });
    if (fields.length === 0) return;
    const named = Object.fromEntries(fields.map((field) => [field, wanted[field]]));
    await this.storage.savePerson(applyPersonChange(record, { kind: 'named', ...named }, this.now));
  }

  /** False if they were one person already. */
  async mergePerson(id: string, into: string | null): Promise<boolean> {
    const record = await this.personRecord(id);
    if (into !== null && (await this.person(into)).id === (await this.person(id)).id) return false;
    await this.storage.savePerson(applyPersonChange(record, { kind: 'merged', into }, this.now));
    return true;
  }

  async saveExam(exam: Exam, read?: Exam): Promise<void> {
    const before = await this.storage.exam(exam.id);
    if (before && sameJson(before.exam, exam)) return;
    if (before && read && !sameJson(before.exam, read)) throw new InputError('stale', { case: 'exam' });
    const history = before && nextVersionHistory(before, shortFingerprintOf(before.exam));
    await this.storage.saveExam({ version: RECORD_VERSION, id: exam.id, updatedAt: this.now, exam, ...history });
  }

  async file(result: Result, options: FilingOptions): Promise<FilingOutcome> {
    const { storage, now } = this;
    const arrived = await storage.arrivalOf(result.fingerprint);
    if (arrived !== undefined) {
      if (options.arrived === 'here' && arrived === 'file') {
        const { review } = await this.storedResult(result.fingerprint);
        await storage.saveReview(fileResult(result, { arrived: 'here' }, [], now, review), true);
      }
      return 'already-here';
    }
    const candidate = candidateOf(result);
    const chosen = options.person ? await storage.person(options.person) : undefined;
    const place = chosen ?? matchCandidate(candidate, await storage.peopleToMatch(candidate));
    const found = typeof place === 'string' ? undefined : place;
    const [person] = place === 'newcomer' ? await storage.addPeople([candidate], now) : [found?.id];
    const others = found ? await storage.summariesOf(found) : [];
    const sameAttempt = await storage.hasAttempt(result.id);
    await storage.addResult(fileResult(result, { ...options, person }, others, now));
    if (place === 'unsure') return 'unplaced';
    return sameAttempt ? 'beside' : found ? 'added' : 'newcomer';
  }

  async filedResult(id: string): Promise<FiledResult> {
    return this.withMainPerson(await this.storedResult(id));
  }

  async review(id: string, change: ReviewChange): Promise<FiledResult> {
    if ('person' in change) await this.personRecord(change.person);
    const stored = await this.storedResult(id);
    const filed = applyReviewChange(await this.withMainPerson(stored), change, this.now);
    const listed = !sameJson({ ...stored.summary, updatedAt: 0 }, { ...filed.summary, updatedAt: 0 });
    await this.storage.saveReview(filed, listed);
    return this.withMainPerson(filed);
  }

  async placeOnNewcomer(id: string, identity: Identity): Promise<FiledResult> {
    const [person = ''] = await this.storage.addPeople([identity], this.now);
    return this.review(id, { person });
  }

  async startObservedTest(id: string, setUp: ObservedSetUp): Promise<void> {
    await this.personRecord(setUp.person);
    await this.storage.saveObserved(newObservedRecord(id, setUp, this.now));
  }

  async observedTest(id: string): Promise<ObservedTest> {
    return observedTestOf(await this.observedRecord(id));
  }

  async observe(id: string, change: ObservedChange): Promise<ObservedTest> {
    const record = applyObservedChange(await this.observedRecord(id), change, this.now);
    await this.storage.saveObserved(record);
    return observedTestOf(record);
  }

  /** The person that `id` counts for, after any merges. */
  async person(id: string): Promise<Person> {
    return orRefuse(await this.storage.person(id), 'noPerson');
  }

  private async personRecord(id: string): Promise<PersonRecord> {
    return orRefuse(await this.storage.personRecord(id), 'noPerson');
  }

  private async storedResult(id: string): Promise<FiledResult> {
    return orRefuse(await this.storage.filedResult(id), 'noResult');
  }

  private async observedRecord(id: string): Promise<ObservedRecord> {
    return orRefuse(await this.storage.observed(id), 'noObservedTest');
  }

  /** If the result's person was merged into another, shows the result under that other person. */
  private async withMainPerson(filed: FiledResult): Promise<FiledResult> {
    const person = (await this.storage.person(filed.summary.person))?.id ?? '';
    return { ...filed, summary: { ...filed.summary, person } };
  }
}

function orRefuse<T>(found: T | undefined, code: string): T {
  if (found === undefined) throw new InputError(code);
  return found;
}

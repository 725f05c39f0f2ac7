import type { Result } from '../../certify/attempt/result';
import type { Exam } from '../../certify/exam/exam';
import type { ObservedChange, ObservedSetUp, ObservedTest } from '../../certify/observation/observed-test';
import type { Identity } from '../../certify/people/identity';
import type { Person } from '../../certify/people/person';
import type { FiledResult, FilingOptions, ReviewChange } from '../../certify/records/filed-result';
import { listsOf, type CertifyRecords, type FilingOutcome, type RecordLists } from '../../certify/records/records';
import type { Slips } from '../../certify/records/result-summary';
import { InputError } from '../../engine/input-error';
import { inChunks } from '../../formats/in-chunks';
import type { Call } from '../../school/api/client';
import { ApiError } from '../../school/api/route';
import * as routes from '../../school/records/routes';
import { erasePerson } from '../../school/transfer/routes';
import { poll } from './poll';

type Watcher = (inRegister: boolean) => void;

export type SchoolRecordLists = Omit<RecordLists, 'people'> &
  Pick<routes.SchoolLists, 'people' | 'unplaced' | 'stamps'>;

/** Says what is missing in the words that a device uses. */
async function orMissing<T>(code: string, reply: Promise<T>): Promise<T> {
  try {
    return await reply;
  } catch (error) {
    throw error instanceof ApiError && error.code === 'notAtSchool' ? new InputError(code, { case: 'school' }) : error;
  }
}

/**
 * A supervisor's records at a school. The school decides how a result arrived, whether it is held, and who signs, so
 * none of that is sent.
 */
export class SchoolRecords implements CertifyRecords {
  /** Where newcomers, and results that are no one's, are put. */
  group: string | undefined;

  private cached: SchoolRecordLists | undefined;
  /** What the watchers last heard of. */
  private seen: routes.RecordStamps | undefined;
  private readonly watchers = new Set<Watcher>();
  private stopPolling: (() => void) | undefined;
  private batches = 0;

  constructor(
    private readonly call: Call,
    private readonly everyMs = 3000,
  ) {}

  /** Gives the same object for as long as nothing in it has changed. */
  async lists(): Promise<SchoolRecordLists> {
    const { cached } = this;
    if (cached && (await this.call(routes.recordStamps)).lists === cached.stamps.lists) return cached;
    const reply = await this.call(routes.recordLists);
    const { people, unplaced, stamps } = reply;
    this.seen ??= stamps;
    return (this.cached = { ...listsOf(reply), people, unplaced, stamps, damaged: 0 });
  }

  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    this.stopPolling ??= poll(() => this.check(), this.everyMs);
    return () => {
      this.watchers.delete(watcher);
      if (this.watchers.size > 0) return;
      this.stopPolling?.();
      this.stopPolling = undefined;
    };
  }

  async batch<T>(work: () => Promise<T>): Promise<T> {
    this.batches++;
    return this.change(work().finally(() => this.batches--));
  }

  async addPeople(identities: readonly Identity[]): Promise<void> {
    const people = identities.map(({ name, badge }) => ({ name, badge }));
    await this.change(this.call(routes.addToRoster, { params: this.inGroup(), body: { people } }));
  }

  async changePerson({ id, name, badge }: Person, identity: Identity): Promise<void> {
    const body = { read: { name, badge }, identity };
    await this.change(orMissing('noPerson', this.call(routes.renamePerson, { params: { person: id }, body })));
  }

  /** `revision` is the one that was read. */
  async placePerson(person: string, { group, language, revision }: routes.Placement): Promise<void> {
    const body = { group, language, revision };
    await this.change(orMissing('noPerson', this.call(routes.placePerson, { params: { person }, body })));
  }

  async mergePerson(person: string, into: string | null): Promise<void> {
    await this.change(orMissing('noPerson', this.call(routes.mergePerson, { params: { person }, body: { into } })));
  }

  async deletePerson(person: string): Promise<void> {
    await this.change(this.call(erasePerson, { params: { person } })).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.code === 'notAtSchool')) throw error;
    });
  }

  async saveExam(exam: Exam, read?: Exam): Promise<void> {
    await this.change(this.call(routes.saveExam, { body: { exam: { ...exam }, ...(read && { read: { ...read } }) } }));
  }

  async deleteExam(exam: string): Promise<void> {
    await this.change(this.call(routes.deleteExam, { params: { exam } }));
  }

  async file(result: Result, { person }: FilingOptions): Promise<FilingOutcome> {
    const body = { result: { ...result }, ...(person && { person }) };
    return this.change(this.call(routes.importResult, { params: this.inGroup(), body }));
  }

  filedResult(result: string): Promise<FiledResult> {
    return orMissing('noResult', this.call(routes.filedResult, { params: { result } }));
  }

  review(result: string, change: ReviewChange): Promise<FiledResult> {
    const params = { result };
    const reply =
      'signedBy' in change
        ? this.call(routes.signOffResult, { params, body: { revision: change.revision } })
        : this.call(routes.reviewResult, { params, body: { change } });
    return this.change(orMissing('person' in change ? 'noPerson' : 'noResult', reply));
  }

  placeOnNewcomer(result: string, body: Identity): Promise<FiledResult> {
    return this.change(orMissing('noResult', this.call(routes.placeOnNewcomer, { params: { result }, body })));
  }

  async slips(ids: readonly string[]): Promise<Slips[]> {
    const ask = (results: string[]): Promise<Slips[]> => this.call(routes.slipsOfResults, { body: { results } });
    return (await Promise.all(inChunks(ids, routes.MAX_SLIPS_AT_ONCE).map(ask))).flat();
  }

  startObservedTest({ person, game, houseName, settings }: ObservedSetUp): Promise<string> {
    const body = { game, houseName, settings };
    return this.change(orMissing('noPerson', this.call(routes.startObservedTest, { params: { person }, body })));
  }

  observedTest(observed: string): Promise<ObservedTest> {
    return orMissing('noObservedTest', this.call(routes.observedTest, { params: { observed } }));
  }

  observe(observed: string, change: ObservedChange): Promise<ObservedTest> {
    return this.change(
      orMissing('noObservedTest', this.call(routes.observe, { params: { observed }, body: { change } })),
    );
  }

  private inGroup(): { group: string } {
    if (this.group === undefined) throw new InputError('noGroupYet');
    return { group: this.group };
  }

  /** The watchers hear at once. After a refusal too, because its cause may be a change that they have not seen. */
  private change<T>(reply: Promise<T>): Promise<T> {
    return reply.finally(() => void this.check());
  }

  private async check(): Promise<void> {
    if (this.watchers.size === 0 || this.batches > 0) return;
    // The next poll tries again.
    const stamps = await this.call(routes.recordStamps).catch(() => undefined);
    const { seen } = this;
    if (!stamps || stamps.details === seen?.details) return;
    this.seen = stamps;
    if (seen) for (const watcher of [...this.watchers]) watcher(stamps.lists !== seen.lists);
  }
}

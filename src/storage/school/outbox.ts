import type { Facts } from '../../engine/phrase';
import type { Call } from '../../school/api/client';
import { KB } from '../../school/api/route';
import {
  fetchPractice,
  keyOf,
  MAX_PRACTICE_BATCH,
  sendPractice,
  type PracticeKey,
  type PracticeReceipt,
  type PracticeRecord,
} from '../../school/practice/routes';
import { readEvidence } from '../../study/evidence';
import { keyRangeOf } from '../database/key-range';
import { transact } from '../database/transaction';
import { database, rounds } from '../device';
import { readRoundRecord } from '../rounds/round-record';
import { currentMembership, loadMemberships, type Membership } from './membership';
import { schoolStore } from './school-store';

export type Refusal = PracticeKey & { readonly code: string; readonly facts: Facts };

/** Small enough to get through on a weak network. A larger record goes alone. */
const BATCH_BYTES = 256 * KB;
const STORE_OF = { round: 'rounds', evidence: 'evidence' } as const;

/** Only the outcome of an exercise is kept with a learner's records. Its round waits here, for the school to judge. */
export async function queueExercise(id: string, record: unknown): Promise<void> {
  await loadMemberships();
  const member = currentMembership();
  if (member) await schoolStore.set({ [`exercise/${member.person}/${id}`]: record });
}

/**
 * The outbox is not a queue, which a crash could leave out of step. It is every record of the learner's that the school
 * has not acknowledged. So earlier practice, and whatever a backup brings, are sent like the rest.
 */
export class Outbox {
  private readonly prefix: string;
  private acknowledged: Set<string> | undefined;
  /** What the school has refused in this visit. It stays on the device, and is offered again in the next. */
  readonly refused = new Map<string, Refusal>();

  constructor(
    private readonly member: Pick<Membership, 'person' | 'learner'>,
    private readonly call: Call,
  ) {
    this.prefix = `sent/${member.person}/`;
  }

  /** All of the learner's records. A round goes before its evidence, so that the school has judged the one when it sees the other. */
  async keys(): Promise<PracticeKey[]> {
    const { person, learner } = this.member;
    const exercises = await schoolStore.keys(`exercise/${person}/`);
    const [finished, evidence] = await database.use((connection) =>
      Promise.all([
        connection.getAllKeysFromIndex('rounds', 'byFinish', keyRangeOf(learner)),
        connection.getAllKeysFromIndex('evidence', 'byLearner', keyRangeOf(learner)),
      ]),
    );
    const unsaved = this.unsaved().map(({ kind, id }) => ({ kind, id }));
    return [
      ...finished.map((id) => ({ kind: 'round', id }) as const),
      ...exercises.map((id) => ({ kind: 'exercise', id }) as const),
      ...evidence.map((id) => ({ kind: 'evidence', id }) as const),
      ...unsaved,
    ];
  }

  /** `keys` saves listing the records again. */
  async waiting(keys?: readonly PracticeKey[]): Promise<PracticeKey[]> {
    const acknowledged = (this.acknowledged ??= new Set(await schoolStore.keys(this.prefix)));
    return (keys ?? (await this.keys())).filter(
      (each) => !acknowledged.has(keyOf(each)) && !this.refused.has(keyOf(each)),
    );
  }

  /** Sends all that is waiting. If it throws, what was not acknowledged is still waiting. */
  async send(keys?: readonly PracticeKey[]): Promise<void> {
    let batch: PracticeRecord[] = [];
    let bytes = 0;
    for (const key of await this.waiting(keys)) {
      const record = await this.load(key);
      const size = new Blob([JSON.stringify(record ?? null)]).size;
      if (size > sendPractice.limit - KB) {
        const facts = { kilobytes: sendPractice.limit / KB };
        this.refused.set(keyOf(key), { ...key, code: 'bodyTooLarge', facts });
        continue;
      }
      if (batch.length === MAX_PRACTICE_BATCH || bytes + size > BATCH_BYTES) {
        await this.post(batch);
        [batch, bytes] = [[], 0];
      }
      if (record !== undefined) batch.push({ ...key, record });
      bytes += size;
    }
    await this.post(batch);
  }

  /** Adds the records that the learner made on other devices. Says whether there were any. */
  async fetch(): Promise<boolean> {
    const { person } = this.member;
    const cursorKey = `cursor/${person}`;
    let added = false;
    for (let more = true, after = (await schoolStore.get<number>(cursorKey)) ?? 0; more;) {
      const page = await this.call(fetchPractice, { params: { person }, query: { after: String(after) } });
      if (page.cursor === after) break;
      added = (await this.store(page.records)) || added;
      await this.acknowledge(page.records, { [cursorKey]: page.cursor });
      ({ more, cursor: after } = page);
    }
    return added;
  }

  /** A school that was restored from a backup may have lost what it acknowledged. */
  async followEpoch(epoch: string): Promise<void> {
    const { person } = this.member;
    const known = await schoolStore.get<string>(`epoch/${person}`);
    if (known === epoch) return;
    if (known !== undefined) await schoolStore.removeAll(this.prefix);
    await schoolStore.set({ [`epoch/${person}`]: epoch, [`cursor/${person}`]: undefined });
    this.acknowledged = undefined;
  }

  /** A tablet whose own storage is full holds its latest records in memory. */
  private unsaved(): PracticeRecord[] {
    const own = ({ learner }: { learner: string }): boolean => learner === this.member.learner;
    const finished = rounds.unsavedRecords.filter((record) => own(record) && record.finishedAt !== null);
    return [
      ...finished.map((record) => ({ kind: 'round', id: record.id, record }) as const),
      ...rounds.evidence.unsavedRecords
        .filter(own)
        .map((record) => ({ kind: 'evidence', id: record.id, record }) as const),
    ];
  }

  private async load({ kind, id }: PracticeKey): Promise<unknown> {
    if (kind === 'exercise') return schoolStore.get(`exercise/${this.member.person}/${id}`);
    const inMemory = this.unsaved().find((each) => each.kind === kind && each.id === id);
    return inMemory?.record ?? database.use((connection) => connection.get(STORE_OF[kind], id));
  }

  private async post(records: PracticeRecord[]): Promise<void> {
    if (records.length === 0) return;
    const receipt: PracticeReceipt = await this.call(sendPractice, {
      params: { person: this.member.person },
      body: { records, clock: Date.now() },
    });
    for (const refusal of receipt.refused) this.refused.set(keyOf(refusal), refusal);
    await this.acknowledge(receipt.accepted);
  }

  private async acknowledge(keys: readonly PracticeKey[], more: Record<string, unknown> = {}): Promise<void> {
    const entries = keys.map((key): [string, true | undefined] =>
      key.kind === 'exercise'
        ? [`exercise/${this.member.person}/${key.id}`, undefined]
        : [this.prefix + keyOf(key), true],
    );
    for (const key of keys) this.acknowledged?.add(keyOf(key));
    await schoolStore.set({ ...Object.fromEntries(entries), ...more });
  }

  private store(records: readonly PracticeRecord[]): Promise<boolean> {
    return transact(database, ['rounds', 'evidence'], async (changes) => {
      for (const { kind, record } of records) {
        if (kind === 'exercise') continue;
        const read = kind === 'round' ? readRoundRecord(record) : readEvidence(record);
        if (read && (await changes.get(STORE_OF[kind], read.id)) === undefined)
          changes.put(STORE_OF[kind], { ...read, learner: this.member.learner });
      }
      return changes.writes.size > 0;
    });
  }
}

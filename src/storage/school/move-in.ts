import type { Call } from '../../school/api/client';
import { KB, MB } from '../../school/api/route';
import {
  isTabletPerson,
  isTabletRecord,
  MAX_MOVE_BYTES,
  MAX_PEOPLE_AT_ONCE,
  MAX_RECORDS_AT_ONCE,
  movePeopleIn,
  moveRecordsIn,
  type MoveOutcome,
} from '../../school/transfer/routes';
import type { Labelled, RecordLabel, TabletRecords } from './tablet-records';

/** Leaves room for the rest of the body. */
const MAX_BATCH_BYTES = MAX_MOVE_BYTES - KB;

export type Moved = RecordLabel & MoveOutcome;

async function* sendAll<T>(
  records: Iterable<Labelled<T>>,
  fits: (record: T) => boolean,
  most: number,
  send: (batch: T[]) => Promise<MoveOutcome[]>,
): AsyncGenerator<Moved[]> {
  let batch: { label: RecordLabel; record: T }[] = [];
  let bytes = 0;
  const flush = async (): Promise<Moved[]> => {
    const outcomes = await send(batch.map(({ record }) => record));
    return batch.map(({ label }, i) => ({ ...label, ...(outcomes[i] as MoveOutcome) }));
  };
  for (const { label, record } of records) {
    const size = new TextEncoder().encode(JSON.stringify(record)).length + 1;
    if (record === null || !fits(record)) yield [{ ...label, status: 'skipped', code: 'moveUnreadable', facts: {} }];
    else if (size > MAX_BATCH_BYTES)
      yield [{ ...label, status: 'skipped', code: 'moveTooLarge', facts: { megabytes: MAX_MOVE_BYTES / MB } }];
    else {
      if (batch.length === most || bytes + size > MAX_BATCH_BYTES) {
        yield await flush();
        [batch, bytes] = [[], 0];
      }
      batch.push({ label, record });
      bytes += size;
    }
  }
  if (batch.length > 0) yield await flush();
}

/** Sends a tablet's records to a group, and gives the outcomes of each batch. It is safe to stop, and to start again. */
export async function* moveIn(
  call: Call,
  tablet: TabletRecords,
  group: string,
  preview: boolean,
): AsyncGenerator<Moved[]> {
  const params = { group };
  yield* sendAll(tablet.people, isTabletPerson, MAX_PEOPLE_AT_ONCE, (people) =>
    call(movePeopleIn, { params, body: { preview, people } }),
  );
  yield* sendAll(tablet.records(), isTabletRecord, MAX_RECORDS_AT_ONCE, (records) =>
    call(moveRecordsIn, { params, body: { preview, records } }),
  );
}

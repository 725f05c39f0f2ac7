import { sql } from 'kysely';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../../engine/input-error';
import { movePeopleIn, moveRecordsIn, type MoveOutcome } from '../../school/transfer/routes';
import { log } from '../core/audit-log';
import { checkGroup, type StaffCaller } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import type { School } from '../core/school';
import { RosterMover } from './move-people';
import { checkRecord, type Store } from './move-records';

interface MoveRequest {
  readonly school: School;
  readonly caller: StaffCaller;
  readonly params: { readonly group: string };
  readonly body: { readonly preview: boolean };
}

/** A preview does all that a move does and then takes it back, so the two cannot disagree. */
function storeAll(request: MoveRequest, what: 'people' | 'records', stores: readonly Store[]): Promise<MoveOutcome[]> {
  const { school, caller, params, body } = request;
  return school.write(async (db) => {
    await checkGroup(db, caller, params.group);
    const move = { db, caller, group: params.group, now: school.now() };
    const roster = new RosterMover(move);
    const outcomes: MoveOutcome[] = [];
    await sql`savepoint before_move`.execute(db);
    for (const store of stores) {
      try {
        outcomes.push({ status: (await store(move, roster)) ? 'added' : 'known' });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        outcomes.push({ status: 'skipped', code: error.code, facts: error.facts });
      }
    }
    const added = outcomes.filter(({ status }) => status === 'added').length;
    if (added > 0) await log(db, caller, move.now, 'movedIn', params, { case: what, added });
    if (body.preview) await sql`rollback to savepoint before_move`.execute(db);
    return outcomes;
  });
}

export const moveInHandlers: readonly Handler[] = [
  handle(movePeopleIn, (request) => {
    const stores = request.body.people.map(
      (person): Store =>
        async (_, roster) =>
          (await roster.place(person)).added,
    );
    return storeAll(request, 'people', stores);
  }),

  handle(moveRecordsIn, async (request) => {
    const stores: Store[] = [];
    for (const record of request.body.records) {
      try {
        stores.push(checkRecord(request.school, record));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        stores.push(() => Promise.reject(error));
      }
      // An exam may be under way, and its moves must not wait for the whole batch.
      await nextTurn();
    }
    return storeAll(request, 'records', stores);
  }),
];

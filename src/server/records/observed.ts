import { observe, observedTest, startObservedTest } from '../../school/records/routes';
import { newId } from '../database/ids';
import { log } from '../core/audit-log';
import { checkOwner } from '../core/caller';
import { handle, type Handler } from '../core/handler';
import { refuseOneself } from './oneself';
import { keeperOf } from './school-record-storage';
import { observedOwner } from './scope';

export const observedHandlers: readonly Handler[] = [
  handle(startObservedTest, ({ school, caller, params: { person }, body }) =>
    school.write(async (db) => {
      await refuseOneself(db, caller, person);
      const id = newId();
      const setUp = { ...body, person, game: school.game(body.game).game.id, observer: caller.account.name };
      await keeperOf(db, school.now()).startObservedTest(id, setUp);
      return id;
    }),
  ),

  handle(observedTest, ({ school, params }) => keeperOf(school.db, school.now()).observedTest(params.observed)),

  handle(observe, ({ school, caller, params: { observed: id }, body: { change } }) =>
    school.write(async (db) => {
      const owner = await observedOwner(db, id);
      checkOwner(caller, owner);
      await refuseOneself(db, caller, owner?.person);
      const named = 'decide' in change ? { decide: { ...change.decide, name: caller.account.name } } : change;
      const test = await keeperOf(db, school.now()).observe(id, named);
      // Only a decision or a withdrawal leaves a test closed.
      if (test.status !== 'open') await log(db, caller, school.now(), `observed-${test.status}`, owner ?? {});
      return test;
    }),
  ),
];

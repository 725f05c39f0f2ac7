import type { Owners } from '../core/caller';
import type { Handler } from '../core/handler';
import { proctoringHandlers } from './proctoring';
import { seatHandlers } from './seats';
import { watchingHandlers } from './watching';

export const handlers: readonly Handler[] = [...proctoringHandlers, ...watchingHandlers, ...seatHandlers];

export const owners: Owners = {
  sitting: (db, id) => db.selectFrom('sittings').select('group_id as group').where('id', '=', id).executeTakeFirst(),
};

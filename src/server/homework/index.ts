import { SHARED, type Owners } from '../core/caller';
import type { Handler } from '../core/handler';
import { assignmentHandlers } from './assignment-handlers';
import { houseHandlers } from './house-handlers';
import { reportHandlers } from './report';

export const handlers: readonly Handler[] = [...houseHandlers, ...assignmentHandlers, ...reportHandlers];

export const owners: Owners = {
  house: SHARED,
  assignment: (db, id) =>
    db.selectFrom('assignments').select('group_id as group').where('id', '=', id).executeTakeFirst(),
};

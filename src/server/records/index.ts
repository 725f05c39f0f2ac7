import { SHARED, type Owners } from '../core/caller';
import type { Handler } from '../core/handler';
import { examHandlers } from './exams';
import { listHandlers } from './lists';
import { observedHandlers } from './observed';
import { resultHandlers } from './results';
import { rosterHandlers } from './roster';
import { observedOwner, resultOwner } from './scope';

export const handlers: readonly Handler[] = [
  ...listHandlers,
  ...rosterHandlers,
  ...examHandlers,
  ...resultHandlers,
  ...observedHandlers,
];

export const owners: Owners = { exam: SHARED, result: resultOwner, observed: observedOwner };

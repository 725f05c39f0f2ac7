import * as access from './access';
import * as briefing from './briefing';
import * as certificates from './certificates';
import * as homework from './homework';
import * as live from './live';
import * as practice from './practice';
import * as records from './records';
import * as room from './room';
import * as transfer from './transfer';
import { BASE_OWNERS, type Owners } from './core/caller';
import type { Handler } from './core/handler';

const AREAS: readonly { handlers: readonly Handler[]; owners?: Owners }[] = [
  access,
  records,
  certificates,
  practice,
  homework,
  live,
  room,
  transfer,
  briefing,
];

export const HANDLERS: readonly Handler[] = AREAS.flatMap(({ handlers }) => handlers);

export const OWNERS: Owners = AREAS.reduce((all, { owners }) => ({ ...all, ...owners }), BASE_OWNERS);

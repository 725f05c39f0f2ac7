import type { Owners } from '../http/caller';
import type { Handler } from '../http/handler';

export const handlers: readonly Handler[] = [];

export const owners: Owners = {};

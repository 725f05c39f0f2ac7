import * as v from 'valibot';
import { revisionSchema } from '../access/fields';
import { KB, route, STAFF, TEACHERS } from '../api/route';
import { idSchema } from '../api/session';

const MAX_HOUSE_BYTES = 256 * KB;

/** The house that a group deals one game in. */
export interface GroupHouse {
  readonly game: string;
  /** The published house. Null for the game's default. */
  readonly id: string | null;
  /** How a link names it: a built-in house's id, or a packed house. */
  readonly setting: string;
  /** In English, if it is built in. */
  readonly name: string;
}

export interface PublishedHouse extends GroupHouse {
  readonly id: string;
  readonly revision: number;
  readonly updatedAt: number;
  /** Those of the caller's groups that deal in it. */
  readonly groups: readonly string[];
  /** Another supervisor's group deals in it, so the caller may not change it. */
  readonly usedByOthers: boolean;
}

/** A built-in house's id, or the `house` of a house file. The game's own rules check it. */
const houseSchema = v.union([idSchema, v.looseObject({})]);

export const listHouses = route({
  method: 'GET',
  path: '/api/houses',
  summary: 'Lists the houses that the school has published.',
  roles: STAFF,
}).returns<readonly PublishedHouse[]>();

export const addHouse = route({
  method: 'POST',
  path: '/api/houses',
  summary: 'Checks a house with its game’s rules, and publishes it. Publishing the same house twice changes nothing.',
  roles: TEACHERS,
  body: v.object({ game: idSchema, house: houseSchema }),
  limit: MAX_HOUSE_BYTES,
}).returns<{ readonly id: string }>();

export const reviseHouse = route({
  method: 'PUT',
  path: '/api/houses/:house',
  summary: 'Publishes a new revision of a house, for every group that deals in it.',
  roles: TEACHERS,
  body: v.object({ revision: revisionSchema, house: houseSchema }),
  limit: MAX_HOUSE_BYTES,
}).returns<null>();

export const removeHouse = route({
  method: 'DELETE',
  path: '/api/houses/:house',
  summary: 'Removes a published house that no group deals in.',
  roles: TEACHERS,
  body: v.object({ revision: revisionSchema }),
}).returns<null>();

export const chooseHouse = route({
  method: 'PUT',
  path: '/api/groups/:group/house',
  summary: 'Chooses the house that a group deals one game in. Null is the game’s default.',
  roles: TEACHERS,
  /** `was` is the choice that the caller saw. */
  body: v.object({ game: idSchema, house: v.nullable(idSchema), was: v.nullable(idSchema) }),
}).returns<null>();

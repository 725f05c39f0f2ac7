import type { GameDefinition } from '../../engine/game-definition';
import type { NamedHouse } from '../../engine/house';
import { InputError } from '../../engine/input-error';
import { shortFingerprintOf } from '../../formats/fingerprint';
import { readHouse } from '../../formats/house-file';
import { packHouse, renamePacked, unpackHouse } from '../../formats/packed-house';
import { isPacked } from '../../formats/packed-parts';
import { UniqueNames } from '../../formats/unique-names';
import type { GroupHouse } from '../../school/homework/house-routes';
import { offerOf, type Offer } from '../../school/homework/offer';
import { shortHouseKey } from '../../study/evidence';
import { newId } from '../database/ids';
import type { Db } from '../database/tables';

const MAX_NAME_LENGTH = 60;
const MAX_CACHED = 200;

interface OpenHouse {
  readonly house: NamedHouse;
  readonly offer: Offer;
}

export interface SchoolHouse extends GroupHouse, OpenHouse {}

const opened = new Map<string, OpenHouse>();

/** Checking a house and finding what it offers are slow, and a setting always gives the same answer. */
function openHouse({ game, houses, course }: GameDefinition, setting: string): OpenHouse {
  const key = `${game.id} ${setting}`;
  const known = opened.get(key);
  if (known) return known;
  const builtIn = Object.entries(houses.builtIn).find(([id]) => id === setting)?.[1];
  const house = isPacked(setting) ? unpackHouse(setting, houses) : builtIn;
  if (!house) throw new InputError('noBuiltInHouse', { allowed: Object.keys(houses.builtIn) });
  if (opened.size >= MAX_CACHED) opened.clear();
  const open = { house, offer: offerOf(course, house) };
  opened.set(key, open);
  return open;
}

/** Checks a built-in house's id, or a whole house, with the game's rules. Throws an InputError if it must not be dealt. */
export function checkHouse(game: GameDefinition, given: unknown): Pick<GroupHouse, 'name' | 'setting'> {
  const setting = typeof given === 'string' ? given : packHouse(readHouse(given, game.houses), game.houses);
  return { name: openHouse(game, setting).house.name, setting };
}

/**
 * Publishes a house, inside a `school.write`. A house that is already there is not added again. Another house of the same
 * name gets a number after it.
 */
export async function publishHouse(
  db: Db,
  game: GameDefinition,
  given: unknown,
  now: number,
): Promise<{ readonly id: string; readonly name: string; readonly added: boolean }> {
  const { name: wanted, setting } = checkHouse(game, given);
  const others = await db.selectFrom('school_houses').selectAll().where('game', '=', game.game.id).execute();
  const named = (name: string): string =>
    isPacked(setting) && name !== wanted ? renamePacked(setting, name) : setting;
  const same = others.find((other) => other.name.startsWith(wanted) && other.setting === named(other.name));
  if (same) return { id: same.id, name: same.name, added: false };
  const name = new UniqueNames(
    others.map((other) => other.name),
    MAX_NAME_LENGTH,
  ).take(wanted);
  const id = newId();
  await db
    .insertInto('school_houses')
    .values({ id, game: game.game.id, name, setting: named(name), revision: 1, updated_at: now })
    .execute();
  return { id, name, added: true };
}

/** A tablet's stamp names a house by its key. The server's replay of a round names it by its rules. */
export function namesOf({ setting, house }: SchoolHouse): string[] {
  return [shortHouseKey(setting), shortFingerprintOf(house)];
}

export function describeHouse({ game, id, setting, name }: SchoolHouse): GroupHouse {
  return { game, id, setting, name };
}

/** The house that a group deals a game in: the one that was chosen, or else the game's default. */
export async function schoolHouseFor(db: Db, group: string | null, game: GameDefinition): Promise<SchoolHouse> {
  const chosen = await db
    .selectFrom('group_houses')
    .innerJoin('school_houses', 'school_houses.id', 'house_id')
    .select(['id', 'setting'])
    .where('group_id', '=', group)
    .where('group_houses.game', '=', game.game.id)
    .executeTakeFirst();
  const setting = chosen?.setting ?? Object.keys(game.houses.builtIn)[0] ?? '';
  const open = openHouse(game, setting);
  return { game: game.game.id, id: chosen?.id ?? null, setting, name: open.house.name, ...open };
}

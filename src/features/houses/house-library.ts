import type { NamedHouse } from '../../engine/house';
import { InputError } from '../../engine/input-error';
import { shortFingerprintOf } from '../../formats/fingerprint';
import { parseHouse } from '../../formats/house-file';
import { packHouse } from '../../formats/packed-house';
import { sameJson } from '../../formats/same-json';
import { UniqueNames } from '../../formats/unique-names';
import { nextVersionHistory } from '../../formats/version-history';
import type { GameUi } from '../../game-api/game-ui';
import type { HouseUi } from '../../game-api/house-ui';
import { t, tDynamic } from '../../i18n';
import { randomId } from '../../storage/browser/random-id';
import { HOUSE_RECORD_VERSION, MAX_HOUSE_NAME_LENGTH, type HouseStore } from '../../storage/house-store';
import '../../i18n/input-errors';

export interface LibraryHouse {
  /** A built-in house's name, or a record's id. */
  readonly id: string;
  readonly custom: boolean;
  /** A built-in house has its name in the reader's language. */
  readonly house: NamedHouse;
}

/** One game's houses on this device, and the code that can show them. */
export interface HouseLibrary {
  readonly gameUi: GameUi;
  readonly houseUi: HouseUi;
  readonly store: HouseStore;
  readonly houses: readonly LibraryHouse[];
  /** Why some of the device's own houses are missing, if any are. */
  readonly notice: string | null;
}

async function ownHouses(store: HouseStore, { rules }: HouseUi): Promise<Pick<HouseLibrary, 'houses' | 'notice'>> {
  const list = await store.list(rules.game).catch(() => null);
  if (!list) return { houses: [], notice: t('refusal.housesNotKept') };
  const houses = list.records.flatMap(({ id, house }) => {
    try {
      return [{ id, custom: true, house: parseHouse(house, rules) }];
    } catch {
      return [];
    }
  });
  const count = list.damaged + list.records.length - houses.length;
  return { houses, notice: count > 0 ? t('houses.damaged', { count }) : null };
}

export async function openHouseLibrary(gameUi: GameUi, store: HouseStore): Promise<HouseLibrary> {
  const houseUi = await gameUi.loadHouses();
  const builtIn = Object.entries(houseUi.rules.builtIn).map(([id, house]) => ({
    id,
    custom: false,
    house: { ...house, name: tDynamic(`game.${gameUi.id}.house.${id}`) },
  }));
  const { houses, notice } = await ownHouses(store, houseUi);
  return { gameUi, houseUi, store, houses: [...houses, ...builtIn], notice };
}

export function findHouse({ houses }: HouseLibrary, id: string | undefined): LibraryHouse {
  const found = houses.find((each) => each.id === id);
  if (!found) throw new InputError('noHouse');
  return found;
}

/**
 * `base` is the house that the editing started from. If the stored house has changed since then, it is left alone, and
 * the edit is saved as a new house. Two houses never get the same name.
 */
export function saveHouse(
  { houseUi: { rules }, store }: HouseLibrary,
  id: string,
  given: NamedHouse,
  base?: NamedHouse,
): Promise<void> {
  return store.save(rules.game, (stored) => {
    const found = stored.find((each) => each.id === id);
    const changedElsewhere = found && base && !sameJson(parseHouse(found.house, rules), base);
    const before = changedElsewhere ? undefined : found;
    const taken = stored.flatMap((each) => (each === before ? [] : each.house.name));
    const name =
      given.name === before?.house.name ? given.name : new UniqueNames(taken, MAX_HOUSE_NAME_LENGTH).take(given.name);
    const house = { ...given, name };
    if (before && sameJson(before.house, house)) return before;
    const record = { id: changedElsewhere ? randomId() : id, game: rules.game, house, packed: packHouse(house, rules) };
    return {
      version: HOUSE_RECORD_VERSION,
      ...record,
      updatedAt: Date.now(),
      ...(before && nextVersionHistory(before, shortFingerprintOf(before.house))),
    };
  });
}

import type { GameUi } from '../../game-api/game-ui';
import { selectHouse } from '../../play/learner-choices';
import type { LearnerHomework } from '../../school/homework/routes';
import { readPreference, writePreference } from '../../storage/browser/preferences';
import { HOUSE_RECORD_VERSION, type HouseStore } from '../../storage/house-store';
import { shortHouseKey } from '../../study/evidence';

/**
 * Puts the group's houses among this device's own, and chooses them. A learner who then chooses another house keeps it
 * until the school's changes. Homework names its house in full, so it does not depend on this.
 */
export async function takeHouses(
  houses: LearnerHomework['houses'],
  games: readonly GameUi[],
  store: HouseStore,
): Promise<void> {
  for (const { game, id, setting, house } of houses) {
    const gameUi = games.find((each) => each.id === game);
    const taken = `${game}.school-house`;
    if (!gameUi || readPreference(taken) === shortHouseKey(setting)) continue;
    const stored = `school-${id}`;
    try {
      if (house) {
        const record = { id: stored, game, house, packed: setting, updatedAt: Date.now() };
        await store.save(game, () => ({ version: HOUSE_RECORD_VERSION, ...record }));
      }
    } catch {
      // On a full tablet it is tried again with the next homework.
      continue;
    }
    selectHouse(gameUi, house ? stored : setting);
    writePreference(taken, shortHouseKey(setting));
  }
}

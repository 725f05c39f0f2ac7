import type { GameUi } from '../../../game-api/game-ui';
import { chosenHouseId } from '../../../play/learner-choices';
import type { HouseStore } from '../../../storage/house-store';
import { openHouseLibrary, type HouseLibrary } from '../../houses/house-library';
import type { SupervisorData } from './supervisor-data';

export interface OfferedHouses extends HouseLibrary {
  /** The house that a form starts with. */
  readonly firstId: string;
}

/** The houses that an exam or an observed test can be in. A school's come before those of this device. */
export async function openOfferedHouses(
  gameUi: GameUi,
  store: HouseStore,
  { school }: SupervisorData,
): Promise<OfferedHouses> {
  const [library, published = []] = await Promise.all([
    openHouseLibrary(gameUi, store),
    school?.publishedHouses(gameUi),
  ]);
  const houses = [...published, ...library.houses.filter(({ id }) => !published.some((each) => each.id === id))];
  const first = published[0] ?? houses.find(({ id }) => id === chosenHouseId(gameUi.id));
  return { ...library, houses, firstId: first?.id ?? gameUi.houses[0] };
}

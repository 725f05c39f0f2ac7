import { splitParts } from '../../formats/packed-parts';
import type { ClassroomUi } from '../../game-api/classroom-ui';
import type { ScreenProps } from '../../game-api/screen';
import { listHouses, type ListedHouse } from '../../play/learner-choices';
import { Study } from '../learn/study';
import type { Venue } from '../../play/classroom-link';

export interface Classroom {
  /** It is only read. Nothing in a classroom adds to a learner's record. */
  readonly study: Study;
  readonly classroomUi: ClassroomUi;
}

/** This device's houses, and the link's own house if it is not one of them. */
function withLinkedHouse(houses: readonly ListedHouse[], setting: string): readonly ListedHouse[] {
  if (houses.some((house) => house.setting === setting)) return houses;
  return [...houses, { id: 'linked', name: splitParts(setting).name, setting }];
}

/** Throws an InputError if the link's house cannot be read. */
export async function openClassroom({ store, houses }: ScreenProps, { gameUi, settings }: Venue): Promise<Classroom> {
  // The game's own check of the house comes first, because its errors name the cause.
  (await gameUi.loadRound()).setUp(settings);
  const listed = withLinkedHouse(await listHouses(gameUi, houses), settings.house ?? gameUi.houses[0]);
  const study = await Study.open(store, gameUi, settings, listed);
  return { study, ...(await study.learning.loadClassroom()) };
}

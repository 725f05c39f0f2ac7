import type { Attempt } from '../../certify/result';
import type { NamedHouse } from '../../engine/house';
import { packHouse } from '../../formats/packed-house';
import type { GameUi } from '../../game-api/game-ui';
import { findGame } from '../../play/link';
import { urlOf } from '../../ui/address';

/** The address of a skill's drill in an exam's own house. The learner's chosen house might teach another rule. */
export async function drillUrl(
  games: readonly GameUi[],
  { id, exam: { game, house } }: Attempt,
  skill: string,
): Promise<string> {
  const { rules } = await findGame(games, game).loadHouses();
  const query = new URLSearchParams({ game, house: packHouse(house as NamedHouse, rules), sitting: id });
  return urlOf(query.toString(), `#/drill/skill/${skill}`);
}

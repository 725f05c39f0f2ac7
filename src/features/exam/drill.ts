import type { Attempt } from '../../certify/result';
import type { NamedHouse } from '../../engine/house';
import { GAMES } from '../../app/games';
import { packHouse } from '../../formats/packed-house';
import { urlOfDrill } from '../../ui/address';
import { findGame } from '../../play/link';

/** The address of a skill's drill in an exam's own house. The learner's chosen house might teach another rule. */
export async function drillFor({ id, exam: { game, house } }: Attempt, skill: string): Promise<string> {
  const { rules } = await findGame(GAMES, game).loadHouses();
  return urlOfDrill(skill, { game, house: packHouse(house as NamedHouse, rules), sitting: id });
}

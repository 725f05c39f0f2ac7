import { GAMES } from '../games/list';
import { isPacked, splitParts } from '../records/packed-parts';
import { hasWords, t } from '../text';
import { MODE, type Settings } from './settings';

function houseName(game: string, house: string): string {
  try {
    return isPacked(house) ? splitParts(house).name : t(`game.${game}.house.${house}`);
  } catch {
    // One damaged record must not take a whole list of rounds with it.
    return '';
  }
}

/** `Guided · The deal only · By hand · Fortune`. */
export function describeSettings(game: string, settings: Settings): string {
  const entry = GAMES.find(({ id }) => id === game);
  const choices = [MODE, ...(entry?.choices ?? [])]
    .filter(({ name, usual, more }) => !more || settings[name] !== usual)
    .flatMap(
      ({ name }) => ['short', 'name'].map((part) => `choice.${name}.${settings[name]}.${part}`).find(hasWords) ?? [],
    )
    .map((key) => t(key));
  const house = settings.house && settings.house !== entry?.houses[0] ? houseName(game, settings.house) : '';
  return [...choices, house].filter(Boolean).join(t('dot'));
}

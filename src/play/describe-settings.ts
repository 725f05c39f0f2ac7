import { GAMES } from '../app/games';
import { isPacked, splitParts } from '../formats/packed-parts';
import { hasWordsIn, t } from '../i18n';
import { MODE, type Settings } from '../game-api/settings';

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
  const gameUi = GAMES.find(({ id }) => id === game);
  const choices = [MODE, ...(gameUi?.choices ?? [])]
    .filter(({ name, usual, more }) => !more || settings[name] !== usual)
    .flatMap(
      ({ name }) =>
        ['short', 'name']
          .map((part) => `choice.${name}.${settings[name]}.${part}`)
          .find((key) => hasWordsIn(game, key)) ?? [],
    )
    .map((key) => t(key, {}, game));
  const house = settings.house && settings.house !== gameUi?.houses[0] ? houseName(game, settings.house) : '';
  return [...choices, house].filter(Boolean).join(t('dot'));
}

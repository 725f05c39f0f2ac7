import { GAMES } from '../games/list';
import { hasWords, t } from '../text';
import { MODE, type Settings } from './settings';

/** `Guided · The deal only · By hand · Las Vegas`. */
export function describeSettings(game: string, settings: Settings): string {
  const choices = [MODE, ...(GAMES.find(({ id }) => id === game)?.choices ?? [])];
  return choices
    .filter(({ name, usual, more }) => !more || settings[name] !== usual)
    .map(({ name }) => `choice.${name}.${settings[name]}.name`)
    .filter(hasWords)
    .map((key) => t(key))
    .join(t('dot'));
}

import { isPacked, splitParts } from '../formats/packed-parts';
import { MODE_CHOICE, type GameChoices, type Settings } from '../game-api/settings';
import { hasWords, t, tDynamic, tForGame } from '../i18n';
import type { RoundRecord } from '../storage/rounds/round-record';

function houseName(game: string, house: string): string {
  try {
    return isPacked(house) ? splitParts(house).name : tDynamic(`game.${game}.house.${house}`);
  } catch {
    // One damaged record must not break the whole list of rounds.
    return '';
  }
}

/** `Guided · The deal only · By hand · Fortune`. */
export function describeSettings({ id: game, choices, houses }: GameChoices, settings: Settings): string {
  const chosen = [MODE_CHOICE, ...choices]
    .filter(({ name, defaultValue, advanced: more }) => !more || settings[name] !== defaultValue)
    // Every shift has whole rounds and real chips.
    .filter(({ name }) => !settings.shift || (name !== 'extent' && name !== 'chips'))
    .flatMap(
      ({ name }) =>
        ['short', 'name']
          .map((part) => `choice.${name}.${settings[name]}.${part}`)
          .find((key) => hasWords(key, {}, game)) ?? [],
    )
    .map((key) => tDynamic(key, {}, game));
  const house = settings.house && settings.house !== houses[0] ? houseName(game, settings.house) : '';
  return [...chosen, house].filter(Boolean).join(t('dot'));
}

export function roundName({ number, takenOver, file, settings }: RoundRecord): string {
  if (settings.shift) return t('shiftOf', { minutes: settings.shift });
  return takenOver
    ? tForGame(file.game, 'roundTakenOver', { number: takenOver.number })
    : tForGame(file.game, 'roundNumber', { number });
}

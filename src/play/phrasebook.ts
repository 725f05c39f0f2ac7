import type { Speech } from '../engine/game';
import type { Cents } from '../engine/money';
import type { Facts } from '../engine/phrase';
import type { TablePhrase } from '../game-api/phrasebook';
import { tDynamic } from '../i18n';

/** A game's note of one of its lines. Its words are `<words>.phrasebook.when.<id>` and `.response.<response>`. */
export interface PhraseEntry {
  /** The line's key under `<words>.speech`. */
  readonly line: string;
  /** Needed only where one line has several entries. */
  readonly id?: string;
  readonly by: Speech['by'];
  readonly step: string;
  readonly facts?: Facts;
  readonly response?: string;
}

/** Bets in pairs that are easy to mishear, such as 15 and 50. */
export const SPOKEN_BETS: readonly Cents[] = [13, 30, 14, 40, 15, 50, 16, 60, 17, 70, 18, 80, 19, 90, 115, 150].map(
  (dollars) => dollars * 100,
);

export const THREE_DICE_TOTALS: readonly number[] = Array.from({ length: 16 }, (_, index) => index + 3);

export function responseOf(words: string, id: string): string {
  return tDynamic(`${words}.phrasebook.response.${id}`);
}

/** `words` is the prefix of the game's keys. */
export function phraseOf(words: string, { line, id = line, by, step, facts, response }: PhraseEntry): TablePhrase {
  return {
    id,
    speech: { by, key: `${words}.speech.${line}`, facts },
    moment: tDynamic(`${words}.step.${step}`),
    when: tDynamic(`${words}.phrasebook.when.${id}`),
    ...(response && { response: responseOf(words, response) }),
  };
}

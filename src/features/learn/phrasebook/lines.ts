import type { Speech } from '../../../engine/game';
import type { Phrasebook, TablePhrase } from '../../../game-api/phrasebook';
import { t } from '../../../i18n';
import type { Language } from '../../../i18n/languages';
import { readAloud } from '../../../i18n/read-aloud';
import { tableWords, type TableWords } from '../../../i18n/table-language';
import '../words/en/phrasebook';

export type FigureKind = keyof Phrasebook['figures'];

/** A phrase with its words, ready to be shown and said. */
export interface Line extends Omit<TablePhrase, 'speech'>, TableWords {
  readonly by: Speech['by'];
  readonly language: Language;
}

const FIGURE_SPEAKERS: Readonly<Record<FigureKind, Speech['by']>> = { number: 'dealer', bet: 1, pay: 'floor' };

export function roleOf(by: Speech['by']): 'dealer' | 'player' | 'floor' {
  return typeof by === 'number' ? 'player' : by;
}

export function lineOf({ speech, ...phrase }: TablePhrase, language: Language): Line {
  return { ...phrase, ...tableWords(speech, language), by: speech.by, language };
}

/** A number or a sum. In English it is spelled out, as that is what has to be learned, with its figures below. */
export function figureLine(kind: FigureKind, value: number, language: Language): Line {
  const line = lineOf(
    {
      id: `${kind}-${value}`,
      speech: { by: FIGURE_SPEAKERS[kind], key: `phrasebook.figure.${kind}.line`, facts: { value } },
      moment: t(`phrasebook.figure.${kind}.moment`),
      when: t(`phrasebook.figure.${kind}.when`),
    },
    language,
  );
  if (language !== 'en') return line;
  const spelled = readAloud(line.text, language);
  return { ...line, text: spelled.charAt(0).toUpperCase() + spelled.slice(1), meaning: line.meaning ?? line.text };
}

import i18next from 'i18next';
import type { Facts, Phrase } from '../engine/phrase';
import { addWords, currentLanguage, t, tDynamic, type WordFile } from '.';
import type { Language } from './languages';
import { tableTalk } from './words/en/table-talk';

declare module '.' {
  interface WordFiles {
    'i18n/table-talk': WordFile<'tableTalk', typeof tableTalk>;
  }
}
addWords('i18n/table-talk', 'tableTalk', tableTalk);

let inEnglish = true;

/** The language of a casino table's calls and felt. Explanations are always in `currentLanguage`. */
export function tableLanguage(): Language {
  return inEnglish ? 'en' : currentLanguage();
}

/** False puts casino tables in the reader's own language. */
export function setTableInEnglish(wanted: boolean): void {
  if (wanted === inEnglish) return;
  inEnglish = wanted;
  // This empties the cache of sentences, some of which quote the table.
  i18next.emit('languageChanged', i18next.language);
}

/** Words as the table has them. `meaning` is there only for a reader of another language. */
export interface TableWords {
  readonly text: string;
  readonly meaning?: string;
}

/** A translation whose own term only spells the English sound gives the sense in a `_meaning` variant. */
function meaningOf(key: string, facts?: Facts): string {
  return tDynamic(key, { case: 'meaning', ...facts });
}

export function tableWords({ key, facts }: Phrase, language: Language = tableLanguage()): TableWords {
  if (language === currentLanguage()) return { text: tDynamic(key, facts) };
  const [text, meaning] = [tDynamic(key, facts, undefined, language), meaningOf(key, facts)];
  return text === meaning ? { text } : { text, meaning };
}

/** The words on the button of a call at a casino table. */
export function callWords(key: string): { label: string; meaning?: string } {
  const { text, meaning } = tableWords({ key });
  return { label: t('tableTalk.quoted', { text }), meaning };
}

// $t(paiGow.call.floor, onTable) quotes a call or a word on the felt as the table shows it, and gives its meaning.
i18next.services.formatter?.add('onTable', (_own: string, _language, options: { interpolationkey: string }) => {
  const { text, meaning } = tableWords({ key: options.interpolationkey });
  return t('tableTalk.quoted', meaning === undefined ? { text } : { case: 'explained', text, meaning });
});

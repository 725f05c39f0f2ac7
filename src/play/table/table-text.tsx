import type { VNode } from 'preact';
import type { Language } from '../../i18n/languages';
import type { TableWords } from '../../i18n/table-language';
import './table-text.css';

/** Words in the table's language, with their meaning on a smaller line below. */
export function TableText({ words, language }: { words: TableWords; language: Language }): VNode {
  return (
    <>
      <span lang={language}>{words.text}</span>
      {words.meaning !== undefined && <small class="meaning"> {words.meaning}</small>}
    </>
  );
}

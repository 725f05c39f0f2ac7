import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import { tableLanguage, tableWords } from '../../../../i18n/table-language';
import { CALLS } from '../../procedure/phase';
import { PRINTED_KEYS } from '../../table/printed';
import './felt-words-page.css';

/** A key to the calls and the felt, for a reader of another language. */
export function FeltWordsPage(): VNode {
  const keys = [...CALLS.map((call) => `paiGow.call.${call}`), ...PRINTED_KEYS];
  return (
    <>
      <p>{t('paiGow.screens.words.about')}</p>
      <dl class="felt-words">
        {keys.map((key) => {
          const { text, meaning } = tableWords({ key });
          return (
            <div key={key}>
              <dt lang={tableLanguage()}>{text}</dt>
              <dd>{meaning}</dd>
            </div>
          );
        })}
      </dl>
    </>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { currentLanguage, t } from '../../i18n';
import type { Language } from '../../i18n/languages';
import { setTableInEnglish, tableWords } from '../../i18n/table-language';
import { TableText } from '../../play/table/table-text';
import { useHasVoice, useSpeaker } from '../../play/table/use-voice';
import {
  readTableInEnglish,
  readVoicesOn,
  writeTableInEnglish,
  writeVoicesOn,
} from '../../storage/browser/table-preferences';
import { ActionButton } from '../../ui/controls';
import { DevicePanel } from './shared/device-page';
import { Switch } from './switch';

function VoiceSample({ language }: { language: Language }): VNode {
  const { say } = useSpeaker();
  const [shown, setShown] = useState(false);
  const words = tableWords({ key: 'settings.table.sample' }, language);
  const play = (): void => {
    setShown(true);
    void say({ text: words.text, by: 'dealer', language });
  };
  return (
    <>
      <div class="buttons">
        <ActionButton id="try-voice" onClick={play}>
          {t('settings.table.try')}
        </ActionButton>
      </div>
      {shown && (
        <p>
          <TableText words={words} language={language} />
        </p>
      )}
    </>
  );
}

/** The language of casino tables, and their voices. `muted` is the sound switch, which is in another panel. */
export function TablePanel({ muted }: { muted: boolean }): VNode {
  const own = currentLanguage();
  const [language, setLanguage] = useState<Language>(() => (readTableInEnglish() ? 'en' : own));
  const [voicesOn, setVoicesOn] = useState(readVoicesOn);
  const hasVoice = useHasVoice(language);
  const choose = (chosen: Language): void => {
    writeTableInEnglish(chosen === 'en');
    setTableInEnglish(chosen === 'en');
    setLanguage(chosen);
  };
  const switchVoices = (on: boolean): void => {
    writeVoicesOn(on);
    setVoicesOn(on);
  };
  return (
    <DevicePanel title={t('settings.table.title')}>
      {own !== 'en' && (
        <div class="buttons">
          {(['en', own] as const).map((each) => (
            <button
              key={each}
              type="button"
              class={each === language ? 'button primary' : 'button'}
              data-table-language={each}
              aria-pressed={each === language}
              onClick={() => choose(each)}
            >
              {t(`settings.table.name.${each}`)}
            </button>
          ))}
        </div>
      )}
      <p class="quiet">{t('settings.table.about')}</p>
      <Switch name="voices" start={voicesOn} onChange={switchVoices} />
      <p class="quiet" data-voice={String(hasVoice)}>
        {t(hasVoice ? 'settings.table.voice' : 'settings.table.noVoice', { language })}
      </p>
      {hasVoice && voicesOn && !muted && <VoiceSample key={language} language={language} />}
    </DevicePanel>
  );
}

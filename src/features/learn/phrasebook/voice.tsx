import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Ending } from '../../../felt/sound/speak';
import { t } from '../../../i18n';
import type { Language } from '../../../i18n/languages';
import { useHasVoice, useSpeaker } from '../../../play/table/use-voice';
import { readMuted, writeMuted } from '../../../storage/browser/preferences';
import { readVoicesOn, writeVoicesOn } from '../../../storage/browser/table-preferences';
import { ActionButton } from '../../../ui/controls';
import { Icon } from '../../../ui/icon';
import type { Line } from './lines';

/** The voice of one of the phrasebook's pages. */
export interface Voice {
  readonly status: 'ready' | 'off' | 'none';
  /** The last line that was tried did not sound. */
  readonly failed: boolean;
  readonly say: (line: Line, slow?: boolean) => Promise<Ending>;
  readonly stop: () => void;
  readonly turnOn: () => void;
}

export function useVoice(language: Language): Voice {
  const [on, setOn] = useState(() => readVoicesOn() && !readMuted());
  const [failed, setFailed] = useState(false);
  const speaker = useSpeaker();
  const status = useHasVoice(language) ? (on ? 'ready' : 'off') : 'none';
  const say = async (line: Line, slow?: boolean): Promise<Ending> => {
    if (status !== 'ready') return 'stopped';
    const ending = await speaker.say({ ...line, slow });
    if (ending !== 'stopped') setFailed(ending === 'failed');
    return ending;
  };
  const turnOn = (): void => {
    writeMuted(false);
    writeVoicesOn(true);
    setOn(true);
  };
  return { status, failed, say, stop: speaker.stop, turnOn };
}

/** Says why nothing can be heard, if that is so. */
export function VoiceNotice({ voice: { status, failed, turnOn } }: { voice: Voice }): VNode | null {
  if (status === 'ready' && !failed) return null;
  const cause = status === 'ready' ? 'failed' : status;
  return (
    <p class="notice voice-notice" role="status" data-voice={cause}>
      {t(`phrasebook.voice.${cause}`)}
      {status === 'off' && (
        <ActionButton id="voices-on" onClick={turnOn}>
          {t('phrasebook.voice.turnOn')}
        </ActionButton>
      )}
    </p>
  );
}

/** With `named`, a screen reader says which line each button plays. */
export function PlayButtons({ voice, line, named }: { voice: Voice; line: Line; named?: boolean }): VNode | null {
  if (voice.status !== 'ready') return null;
  return (
    <>
      {(['play', 'slow'] as const).map((pace) => (
        <button
          key={pace}
          type="button"
          class="button"
          data-do={pace}
          aria-label={named ? t(`phrasebook.${pace}This`, { text: line.text }) : undefined}
          onClick={() => void voice.say(line, pace === 'slow')}
        >
          {pace === 'play' && <Icon name="sound" />}
          {t(`phrasebook.${pace}`)}
        </button>
      ))}
    </>
  );
}
